// Processes that share a run, as the ranks of an MPI job do. Each makes the same calls in the same
// order, from its main thread.
#pragma once

#include "base/buffer.h"

#include <stdint.h>

typedef struct {
    int rank;
    int size;
    // Replaces each number with its sum over all ranks.
    void (*sum)(uint64_t *numbers, size_t count);
    // Appends the other ranks' texts to rank 0's, in order of rank.
    void (*gather)(Buffer *text);
} Cluster;

// One process on its own.
extern const Cluster CLUSTER_OF_ONE;

// The sum of one number over all ranks.
uint64_t cluster_total(const Cluster *cluster, uint64_t number);
