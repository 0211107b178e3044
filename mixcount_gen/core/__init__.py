"""Plain values and small tools that every other part uses."""
