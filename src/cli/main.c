#include <stdio.h>

int main(void) {
    puts("gavel " GAVEL_VERSION);
    return 0;
}
