#!/usr/bin/env bash
#SBATCH --job-name=gridproof
#SBATCH --open-mode=append
#SBATCH --requeue
# One task of the array that ./submit starts. Slurm's SIGTERM at the time limit
# reaches batch, which commits and exits; a requeued task resumes.
set -euo pipefail
bin=$1 parts=$2 shards=$3
shift 3
exec "$bin/batch" --shard "$SLURM_ARRAY_TASK_ID/$shards" --db "$parts/$SLURM_ARRAY_TASK_ID-of-$shards.db" "$@"
