/* The limit of CGI: a static program that does nothing but write a constant 10 kB page. */
#include <unistd.h>

#define TEN(text) text text text text text text text text text text

static const char page[] =
    "Status: 200 OK\r\nContent-Type: text/html\r\nContent-Length: 10000\r\n\r\n" TEN(TEN(TEN("<p>42</p>\n")));

int main(void) {
    return write(1, page, sizeof page - 1) < 0;
}
