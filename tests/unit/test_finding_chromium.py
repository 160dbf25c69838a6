import pytest

from tests.support import chromium


def test_with_no_browser_the_tests_fail_and_say_what_to_install(monkeypatch):
    tried = []
    monkeypatch.setattr(chromium, "find", lambda _: None)
    monkeypatch.setattr(chromium, "download", lambda: tried.append("download"))
    monkeypatch.setattr(chromium, "install_with_apt", lambda: tried.append("apt"))
    with pytest.raises(SystemExit, match="apt-get install chromium"):
        chromium.ensure(None)
    assert tried == ["download", "apt"]
