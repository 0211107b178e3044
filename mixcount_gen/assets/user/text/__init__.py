"""The words for a user's asset: from its name, from measurements, or from a vision model."""
