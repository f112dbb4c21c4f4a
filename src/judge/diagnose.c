#include "judge/diagnose.h"

#include <stdio.h>

enum { EXPLAINED = 50 }; // a mistake explains a capture if it leaves at most one pixel in this many

typedef enum Curve { AS_IS, ENCODED_AGAIN, NOT_ENCODED } Curve;

typedef struct Mistake {
    const char *message;
    bool flipped, swapped;
    Curve curve;
    int right, down;
} Mistake;

#define SHIFTED(way, x, y)                                                                                             \
    {                                                                                                                  \
        "the capture is shifted " way " by a pixel; check its rectangle and any half-pixel offset", .right = (x),      \
                                                                                                    .down = (y)        \
    }
static const Mistake MISTAKES[] = {
    {"the capture is upside down; OpenGL and ReadPixels give the bottom row first", .flipped = true},
    {"the capture has red and blue swapped; it was read as BGRA", .swapped = true},
    {"the capture is upside down, and has red and blue swapped", .flipped = true, .swapped = true},
    {"the capture is sRGB-encoded once too often, so it is too light", .curve = ENCODED_AGAIN},
    {"the capture is sRGB-encoded once too seldom, so it is too dark", .curve = NOT_ENCODED},
    SHIFTED("right", 1, 0),
    SHIFTED("left", -1, 0),
    SHIFTED("down", 0, 1),
    SHIFTED("up", 0, -1),
    SHIFTED("right and down", 1, 1),
    SHIFTED("left and down", -1, 1),
    SHIFTED("right and up", 1, -1),
    SHIFTED("left and up", -1, -1),
};

Phrase Diagnose_Size(const Frame *frame, const Image *capture) {
    Phrase phrase;
    const bool same_shape = capture->width * frame->height == capture->height * frame->width;
    snprintf(phrase.text, sizeof phrase.text,
             "the capture is of the wrong size: it is %d x %d and the scene is %d x %d%s; if it was drawn at that "
             "size, give --size %dx%d",
             capture->width, capture->height, frame->width, frame->height,
             same_shape ? ", as a display's scaling would make it" : "", capture->width, capture->height);
    return phrase;
}

// Where the mistake would take one end of a range, with a code to spare for its own rounding.
static Pixel spoil(const Mistake *mistake, const SrgbTables *srgb, Pixel pixel, int outward) {
    int codes[3];
    for (int c = 0; c < 3; c++) {
        const int code = Pixel_Channel(pixel, mistake->swapped ? 2 - c : c);
        codes[c] = mistake->curve == AS_IS
                       ? code
                       : outward + (mistake->curve == NOT_ENCODED ? Color_Code(srgb->decoded[code])
                                                                  : SrgbTables_Encode(srgb, (float)code / 255));
    }
    return Pixel_Make(CLAMP(codes[0], 0, 255), CLAMP(codes[1], 0, 255), CLAMP(codes[2], 0, 255),
                      Pixel_Channel(pixel, 3));
}

static bool explains(const Mistake *mistake, const SrgbTables *srgb, const Ranges *ranges, const Image *capture,
                     Pixel set_bits, size_t allowed) {
    size_t outside = 0;
    const int border = mistake->right || mistake->down; // what is shifted in may be anything
    for (int y = border; y < capture->height - border && outside <= allowed; y++)
        for (int x = border; x < capture->width - border; x++) {
            const Pixel pixel =
                *Image_At(capture, x + mistake->right, mistake->flipped ? capture->height - 1 - y : y + mistake->down) |
                set_bits;
            outside += Range_Gap(spoil(mistake, srgb, *Image_At(&ranges->low, x, y), -1),
                                 spoil(mistake, srgb, *Image_At(&ranges->high, x, y), 1), pixel, pixel) > 0;
        }
    return outside <= allowed && MIN(capture->width, capture->height) > 2 * border;
}

Phrase Diagnose_Capture(const Ranges *ranges, const Frame *frame, const Image *capture, size_t outside) {
    SrgbTables srgb;
    SrgbTables_Init(&srgb);
    Phrase phrase = {""};
    for (int i = 0; i < COUNT_OF(MISTAKES) && !phrase.text[0] && outside >= EXPLAINED; i++)
        if (explains(&MISTAKES[i], &srgb, ranges, capture, frame->keep_alpha ? 0 : PIXEL_ALPHA, outside / EXPLAINED))
            snprintf(phrase.text, sizeof phrase.text, "%s", MISTAKES[i].message);
    return phrase;
}
