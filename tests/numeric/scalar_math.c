#include "numeric/scalar_math.h"
#include "base/sort.h"
#include "support/support.h"

Test(scalar_math, sines_are_rounded_from_the_true_value_and_exact_at_right_angles) {
    for (int i = 0; i < 2000; i++) {
        double degrees = random_float(-2000, 2000);
        EXPECT_NEAR(Math_SinCos(degrees).sin, sin(degrees * PI / 180), 3.1e-8);
        EXPECT_NEAR(Math_SinCos(degrees).cos, cos(degrees * PI / 180), 3.1e-8);
    }
    cr_expect(Math_SinCos(-270).sin == 1 && Math_SinCos(-270).cos == 0 && Math_SinCos(540).sin == 0);
}

Test(scalar_math, pow_matches_libm) {
    for (int i = 0; i < 2000; i++) {
        double x = random_float(0.001, 100), y = random_float(0.1, 3);
        EXPECT_NEAR(Math_Pow(x, y) / pow(x, y), 1, 1e-14);
    }
}

Test(matrix, euler_angles_turn_as_in_unity) {
    Mat4 pitch = Mat4_Rotation((Vec3){90, 0, 0}), roll = Mat4_Rotation((Vec3){0, 0, 90}),
         both = Mat4_Rotation((Vec3){0, 90, 90});
    cr_expect_eq(Mat4_Direction(&pitch, (Vec3){0, 0, 1}).y, -1);
    cr_expect_eq(Mat4_Direction(&roll, (Vec3){1, 0, 0}).y, 1);
    cr_expect_eq(Mat4_Direction(&both, (Vec3){0, 1, 0}).z, 1); // z first: up becomes left, which y turns forward
}

Test(sort, is_stable_and_puts_nan_last) {
    const float keys[] = {2, NAN, -0.0f, -1, 0, 2, -INFINITY, -0.0f};
    const uint32_t want[] = {6, 3, 2, 4, 7, 0, 5, 1};
    cr_expect_arr_eq(Sort_ByKey(&test_arena, keys, 8), want, sizeof want);
}
