"""The browser, behind the ports that `app` asks for."""
