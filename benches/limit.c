/* The limit of CGI: a static program on musl that does nothing but write a constant page of LENGTH bytes, as long as the game's. */
#include <unistd.h>

#define TEN(text) text text text text text text text text text text
#define QUOTED(number) #number
#define HEAD(length) "Status: 200 OK\r\nContent-Type: text/html\r\nContent-Length: " QUOTED(length) "\r\n\r\n"

static const char page[] = HEAD(LENGTH) TEN(TEN(TEN("<p>42</p>\n<p>42</p>\n<p>42</p>\n")));
_Static_assert(sizeof HEAD(LENGTH) + LENGTH <= sizeof page, "the page is too short");

int main(void) {
    return write(1, page, sizeof HEAD(LENGTH) - 1 + LENGTH) < 0;
}
