#include <unistd.h>

#include "support/naive.h"

Test(image_file, a_png_comes_back_as_written_with_and_without_alpha) {
    Image image = random_image(37, 21);
    for (int opaque = 0; opaque < 2; opaque++) {
        MUST(Image_WritePng(&image, temp_path("new/folder/a.png"), &test_error));
        cr_expect_eq(count_differing(image, read_image(temp_path("new/folder/a.png"))), 0);
        for (size_t i = 0; i < Image_Area(&image); i++)
            image.pixels[i] |= PIXEL_ALPHA;
    }
}

static bool reads(const void *data, size_t size) {
    Image image;
    unlink(temp_path("picture"));
    MUST(File_Write(temp_path("picture"), data, size, &test_error));
    return Image_Read(&test_arena, temp_path("picture"), &image, &test_error);
}

Test(image_file, a_png_with_any_byte_changed_or_cut_off_is_refused) {
    Image image = random_image(4, 4);
    Bytes png;
    MUST(Image_EncodePng(&test_arena, &image, &png, &test_error));
    uint8_t *bytes = png.data;
    for (size_t i = 0; i < png.size; i++) {
        cr_expect(!reads(bytes, i), "cut at %zu", i);
        bytes[i] ^= 0x10;
        cr_expect(!reads(bytes, png.size), "changed at %zu", i);
        bytes[i] ^= 0x10;
    }
}

Test(image_file, a_tga_is_read_bottom_up_and_refused_if_cut) {
    uint8_t tga[18 + 32 * 3 * 4] = {0, 0, 2, [12] = 32, 0, 3, 0, 32, 8, 10, 20, 30, 40};
    MUST(reads(tga, sizeof tga));
    Image image = read_image(temp_path("picture"));
    EXPECT_PIXEL(image, 0, 2, Pixel_Make(30, 20, 10, 40));
    for (size_t size = 18; size < sizeof tga; size += 7)
        cr_expect(!reads(tga, size), "cut at %zu", size);
}

Test(image_file, messages_name_the_cause) {
    const uint8_t huge_tga[32] = {0, 0, 2, [12] = 255, 255, 255, 255, 32};
    cr_expect(!reads(huge_tga, sizeof huge_tga));
    EXPECT_TEXT(test_error.message, "limit");
    cr_expect(!reads("version https://git-lfs", 23));
    EXPECT_TEXT(test_error.message, "git lfs pull");
}

Test(color, srgb_encoding_takes_the_nearest_code) {
    SrgbTables tables;
    SrgbTables_Init(&tables);
    for (int code = 0; code < 256; code++)
        cr_assert_eq(SrgbTables_Encode(&tables, tables.decoded[code]), code);
    for (int i = 0; i < 20000; i++) {
        float linear = powf(random_float(0, 1), 2);
        EXPECT_NEAR(SrgbTables_Encode(&tables, linear), 255 * naive_encode(linear), 0.50001);
    }
}

Test(color, linear_space_decodes_rgb_and_raises_hdr_to_2_2) {
    Vec4 color = Color_ForShading((Vec4){{0.5f, 3, 0.02f, 0.5f}}, COLOR_SPACE_LINEAR);
    EXPECT_NEAR(color.v[0], 0.21404114, 1e-7);
    EXPECT_NEAR(color.v[1], pow(3, 2.2), 1e-6);
    EXPECT_NEAR(color.v[2], 0.02 / 12.92, 1e-9);
    EXPECT_NEAR(color.v[3], 0.5, 0);
}
