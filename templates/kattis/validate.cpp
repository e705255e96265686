// Accepts exactly the inputs that the statement allows.
#include <cstdio>
#include <cstdlib>

namespace {

constexpr int VALID = 42;
constexpr int INVALID = 43;

void require(bool holds, const char* expected) {
    if (!holds) {
        std::fprintf(stderr, "expected %s\n", expected);
        std::exit(INVALID);
    }
}

// Reads a number without a sign or leading zeros, and the one character after it.
int read_number(int follower) {
    int value = 0;
    int digits = 0;
    int character = std::getchar();
    for (; character >= '0' && character <= '9'; character = std::getchar()) {
        require(digits < 4 && (digits == 0 || value > 0), "at most four digits and no leading zero");
        value = 10 * value + (character - '0');
        digits++;
    }
    require(digits > 0, "a number");
    require(character == follower, follower == ' ' ? "one space" : "the end of the line");
    return value;
}

}  // namespace

int main() {
    const int side = read_number('\n');
    require(side >= 1 && side <= 20, "a side from 1 to 20");
    bool has_tile = false;
    for (int cell = 1; cell <= side * side; cell++) {
        const int tile = read_number(cell % side == 0 ? '\n' : ' ');
        require(tile != 1 && tile <= 1024 && (tile & (tile - 1)) == 0, "0 or a power of two from 2 to 1024");
        has_tile = has_tile || tile > 0;
    }
    require(has_tile, "at least one tile");
    require(std::getchar() == EOF, "the end of the file");
    return VALID;
}
