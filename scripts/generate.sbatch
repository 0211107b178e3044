#!/usr/bin/env bash
# One shard for each task of a job array. The arguments go to `mixcount-gen generate`:
#
#     sbatch --array=0-99 scripts/generate.sbatch mixcount --out /shared/mixcount --cache /shared/cache
#
# Keep the array a plain range from 0. Submit it again to finish what a time limit cut short.
# To render on a GPU, add --gpus=1 and 2 GB of --mem for each CPU.
#SBATCH --job-name=mixcount
#SBATCH --array=0-9
#SBATCH --cpus-per-task=4
#SBATCH --mem=6G
#SBATCH --time=12:00:00
#SBATCH --requeue
#SBATCH --open-mode=append

exec mixcount-gen generate --shard "$SLURM_ARRAY_TASK_ID/$((SLURM_ARRAY_TASK_MAX + 1))" "$@"
