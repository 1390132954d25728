"""YAML as people type it → nodes that know their lines."""
