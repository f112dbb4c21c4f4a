// Ranges of compressed textures, against a real encoder. scripts/test_compression.py tries others.
#include "raster/compression.h"

#include <glob.h>
#include <stb/stb_dxt.h>

#include "raster/mipmap.h"
#include "support/verdicts.h"

// The decoder is Direct3D's description of BC1 and BC3.
static int color_in(const uint8_t *block, bool always_four, int texel, int channel) {
    const int ends[2] = {block[0] | block[1] << 8, block[2] | block[3] << 8}, top = channel == 1 ? 63 : 31;
    const int shift = (int[]){11, 5, 0}[channel], index = block[4 + texel / 4] >> texel % 4 * 2 & 3;
    const double share =
        always_four || ends[0] > ends[1] ? (double[]){0, 1, 1 / 3.0, 2 / 3.0}[index] : (double[]){0, 1, 0.5, -1}[index];
    return share < 0
               ? 0
               : (int)lround(((ends[0] >> shift & top) * (1 - share) + (ends[1] >> shift & top) * share) * 255 / top);
}

static int alpha_in(const uint8_t *block, int texel) {
    uint64_t bits = 0;
    memcpy(&bits, block + 2, 6);
    const int index = (int)(bits >> 3 * texel & 7), steps = block[0] > block[1] ? 7 : 5;
    if (index > steps)
        return index == 6 ? 0 : 255;
    return index < 2 ? block[index] : (int)lround(block[0] + (block[1] - block[0]) * (index - 1.0) / steps);
}

static Image through_encoder(Image image, bool is_bc3) {
    Image result = random_image(image.width, image.height);
    for (int y = 0; y < image.height; y += 4)
        for (int x = 0; x < image.width; x += 4) {
            Pixel texels[16];
            uint8_t block[16];
            for (int i = 0; i < 16; i++)
                texels[i] = *Image_At(&image, MIN(x + i % 4, image.width - 1), MIN(y + i / 4, image.height - 1)) |
                            (is_bc3 ? 0 : PIXEL_ALPHA);
            stb_compress_dxt_block(block, (uint8_t *)texels, is_bc3, is_bc3 ? STB_DXT_HIGHQUAL : STB_DXT_NORMAL);
            const uint8_t *colors = is_bc3 ? block + 8 : block;
            for (int i = 0; i < 16; i++)
                if (x + i % 4 < image.width && y + i / 4 < image.height)
                    *Image_At(&result, x + i % 4, y + i / 4) =
                        Pixel_Make(color_in(colors, is_bc3, i, 0), color_in(colors, is_bc3, i, 1),
                                   color_in(colors, is_bc3, i, 2), is_bc3 ? alpha_in(block, i) : 255);
        }
    return result;
}

static glob_t golden_textures(void) {
    glob_t found;
    cr_assert(glob("golden/assets/*.png", 0, NULL, &found) == 0 && found.gl_pathc >= 20);
    return found;
}

Test(compression, every_texel_of_every_level_stays_within_its_bound) {
    glob_t files = golden_textures();
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Image image = read_image(files.gl_pathv[i]);
        const Texture *texture = Texture_AsCompressed(
            &test_arena,
            Texture_FromImage(&test_arena, &image, (TextureSettings){.mipmaps = true, .has_small_blocks = true}));
        for (int level = 0; level < texture->level_count; level++) {
            const Image encoded = through_encoder(image, true);
            for (int n = 0; n < image.width * image.height; n++) {
                const Pixel bound = Compression_Error(texture, &texture->levels[level], n % image.width,
                                                      image.height - 1 - n / image.width);
                for (int c = 0; c < 4; c++)
                    if (abs(Pixel_Channel(encoded.pixels[n], c) - Pixel_Channel(image.pixels[n], c)) >
                        Pixel_Channel(bound, c))
                        cr_assert_fail("%s, level %d, texel %d, channel %d", files.gl_pathv[i], level, n, c);
            }
            cr_assert(Mipmap_Reduce(&test_arena, &image, NULL));
        }
    }
    globfree(&files);
}

static const char *scene_of(const char *file, const char *keys, bool is_linear) {
    return format("size: 96\ncolor_space: %s\ncamera: {ortho_size: 0.5}\ntextures: {t: {file: '%s', %s}}\n"
                  "objects: [{mesh: quad, rotation: [0, 0, 10], material: {blend: [SrcAlpha, OneMinusSrcAlpha], "
                  "stages: [sample: {texture: t}]}}]",
                  is_linear ? "linear" : "gamma", file, keys);
}

Test(compression, an_encoded_picture_passes_only_with_the_key_and_a_dim_one_never) {
    glob_t files = golden_textures();
    size_t failed_without = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        // Noise is drawn opaque: the range of a product of its unrelated channels is wider than a tenth.
        const bool is_bc3 = i % 2 && !strstr(files.gl_pathv[i], "noise"), is_linear = i % 3 == 0;
        const Image encoded = through_encoder(read_image(files.gl_pathv[i]), is_bc3);
        MUST(Image_WritePng(&encoded, temp_path("encoded.png"), &test_error));
        const char *file = format("../%s", files.gl_pathv[i]),
                   *alpha = is_bc3 ? "alpha_source: input" : "alpha_source: none";
        const char *marked = scene_of(file, format("%s, compressed: true, blocks: 4x4", alpha), is_linear);
        const char *plain = scene_of(file, alpha, is_linear);
        const Image capture = render_text(scene_of(temp_path("encoded.png"), alpha, is_linear));
        cr_expect_eq(count_differing(render_text(marked), render_text(plain)), 0);
        cr_expect_eq(verdict_on(marked, capture).outside, 0, "%s", file);
        failed_without += verdict_on(plain, capture).outside > 0;
        dim(capture);
        cr_expect_gt(verdict_on(marked, capture).outside, 0, "%s", file);
    }
    cr_expect_geq(failed_without, files.gl_pathc / 2);
    globfree(&files);
}

static Pixel bound_of(Pixel left, Pixel right, Pixel corner) {
    Image image = random_image(4, 4);
    Image_Fill(&image, (Rect){0, 0, 2, 4}, left);
    Image_Fill(&image, (Rect){2, 0, 4, 4}, right);
    image.pixels[15] = corner;
    const Texture *texture = Texture_FromImage(&test_arena, &image, (TextureSettings){.compressed = true});
    return Compression_Error(texture, texture->levels, 1, 1);
}

Test(compression, the_bound_is_the_manuals) {
    const Pixel red = OPAQUE(255, 0, 0), grey = Pixel_Make(100, 100, 100, 100), light = Pixel_Make(160, 130, 100, 140);
    cr_expect_eq(bound_of(red, red, red), 0);
    cr_expect_eq(bound_of(grey, grey, grey), Pixel_Make(6, 6, 6, 2));
    cr_expect_eq(bound_of(grey, light, light), Pixel_Make(6 + 60 / 3, 6 + 30 / 3, 6, 2 + 40 / 2));
    // 10 off the line, which green and blue follow only as far as their spans and a leak of 4
    cr_expect_eq(bound_of(OPAQUE(0, 0, 0), OPAQUE(120, 0, 0), OPAQUE(60, 10, 0)),
                 Pixel_Make(6 + 120 / 3 + 20, 6 + 10 + 4, 3 + 4, 0));
}

Test(compression, a_patch_at_an_end_is_held_closer_than_its_rim) {
    Image image = random_image(4, 4);
    Image_Fill(&image, (Rect){0, 0, 4, 4}, OPAQUE(240, 0, 0));
    Image_Fill(&image, (Rect){3, 0, 4, 4}, OPAQUE(0, 0, 0));
    const Texture *texture = Texture_FromImage(&test_arena, &image, (TextureSettings){.compressed = true});
    cr_expect_eq(Compression_Error(texture, texture->levels, 1, 1), Pixel_Make(6 + 240 / (8 + 12), 3, 3, 0));
    cr_expect_eq(Compression_Error(texture, texture->levels, 2, 1), Pixel_Make(6 + 240 / 3, 3, 3, 0));
}
