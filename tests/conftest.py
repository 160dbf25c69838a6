from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=100, deadline=None)
settings.load_profile("seeded")
