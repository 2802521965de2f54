#include <stdio.h>

#include "tuning.h"

int main(void)
{
    printf("gravity %g, take-off %g\n", JUMP_GRAVITY, JUMP_VELOCITY);
    printf("fade %d %d %d\n", FADE[0], FADE[128], FADE[256]);
    printf("sine %d %d %d %d\n", SINE[0], SINE[64], SINE[128], SINE[192]);
    return 0;
}
