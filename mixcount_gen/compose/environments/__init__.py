"""The registry of environments. Each is the package of its name, and has its class as `ENVIRONMENT`."""

ENVIRONMENTS = {"table": 1.0}  # with their default weights in the setting `environment`
