"""Running the pipeline over many scenes, on this machine or on Slurm, and the checks that come first."""
