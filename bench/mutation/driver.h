/* Turns a solution into a function that the driver calls for each board. */
#include <stdio.h>
#include <string.h>

int driver_read(void);
void driver_write(int number);

#define main solution
#define scanf(format, place) (*(place) = driver_read(), 1)
#define printf(format, number) driver_write(number)
