"""Small versions of standard modules, which the build bundles under the standard names."""
