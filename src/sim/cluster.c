#include "sim/cluster.h"

// NOLINTNEXTLINE(readability-non-const-parameter): the signature is Cluster's
static void sum_alone(uint64_t *numbers, size_t count) {
    (void)numbers;
    (void)count;
}

static void gather_alone(Buffer *text) {
    (void)text;
}

const Cluster CLUSTER_OF_ONE = {.rank = 0, .size = 1, .sum = sum_alone, .gather = gather_alone};

uint64_t cluster_total(const Cluster *cluster, uint64_t number) {
    cluster->sum(&number, 1);
    return number;
}
