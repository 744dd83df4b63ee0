#!/usr/bin/env bash
#SBATCH --job-name=gridproof-merge
#SBATCH --open-mode=append
# The job that ./submit starts after the array. It fails if a shard is missing,
# two shards conflict, or any puzzle fails its second proof.
set -euo pipefail
bin=$1 parts=$2 shards=$3 corpus=$4
files=()
for ((shard = 0; shard < shards; shard++)); do
  files+=("$parts/$shard-of-$shards.db")
done
"$bin/corpus" merge --db "$corpus" -- "${files[@]}"
"$bin/verify" --db "$corpus"
echo "merged and audited: $corpus"
