"""A table top, with objects on it or in containers, and larger things standing around."""

from mixcount_gen.compose.environments.table.table import Table

ENVIRONMENT = Table
