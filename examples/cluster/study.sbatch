#!/bin/sh
# Runs one shard of a study in each task of a Slurm array.
#
#     sbatch --array=1-SHARDS study.sbatch SHARDS FOLDER KIND [OPTION...]
#
# The nodes must share FOLDER, and need puzzlesat on their PATH or at $PUZZLESAT. A task that is requeued or
# submitted again goes on from the trials in its file.
#
#SBATCH --job-name=puzzlesat
#SBATCH --cpus-per-task=1
#SBATCH --requeue
#SBATCH --open-mode=append
set -eu
if [ $# -lt 3 ] || [ -z "${SLURM_ARRAY_TASK_ID:-}" ]; then
    echo "usage: sbatch --array=1-SHARDS study.sbatch SHARDS FOLDER KIND [OPTION...]" >&2
    exit 2
fi
shards=$1 folder=$2
shift 2
mkdir -p -- "$folder"
exec "${PUZZLESAT:-puzzlesat}" study "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "$SLURM_ARRAY_TASK_ID/$shards" -o "$folder/shard-$SLURM_ARRAY_TASK_ID.jsonl"
