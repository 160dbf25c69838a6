"""What runs Python in the page: scripts, stand-ins for standard modules, and late loading."""
