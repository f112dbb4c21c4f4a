#include "camera/camera.h"

#include "numeric/scalar_math.h"

Camera Camera_Default(void) {
    return (Camera){.position = {0, 0, -10}, .fov = 60, .near = 0.3f, .far = 1000};
}

Mat4 Camera_ToWorld(const Camera *camera) {
    return Mat4_FromTransform((Transform){camera->position, camera->rotation, {1, 1, 1}});
}

Mat4 Camera_FromWorld(const Camera *camera) {
    Mat4 unmove = Mat4_FromTransform((Transform){.position = Vec3_Scale(camera->position, -1), .scale = {1, 1, 1}});
    return Mat4_Mul(Mat4_Transpose(Mat4_Rotation(camera->rotation)), unmove);
}

float Camera_HalfHeight(const Camera *camera, float distance) {
    SinCos half_angle = Math_SinCos((double)camera->fov / 2);
    return camera->ortho_size > 0 ? camera->ortho_size : distance * (half_angle.sin / half_angle.cos);
}

View Camera_View(const Camera *camera, float aspect) {
    float half_height = Camera_HalfHeight(camera, 1);
    Mat4 projection = camera->ortho_size > 0
                          ? Mat4_Orthographic(half_height * aspect, half_height, camera->near, camera->far)
                          : Mat4_Perspective(half_height, aspect, camera->near, camera->far);
    return (View){Mat4_Mul(projection, Camera_FromWorld(camera)), camera->position, Mat4_Identity(), *camera, aspect};
}

float Camera_SortDistance(const Camera *camera, const Mat4 *to_world, Vec3 point) {
    Vec3 offset = Vec3_Sub(point, camera->position);
    return camera->ortho_size > 0 ? Vec3_Dot(offset, Mat4_Column(to_world, 2)) : Vec3_Length(offset);
}
