#include "raster/range/triangle.h"

// An edge function is the cross product of the offsets from the pixel to the edge's ends, so each end's doubt counts
// by the offset of the other.
bool RangeTriangle_Cover(const RangeTriangle *t, int x, int y, RangeCover *cover) {
    const vi columns = VI_EACH_QUAD(0, 1, 0, 1), rows = VI_EACH_QUAD(0, 0, 1, 1);
    const vf right = vf_from_int(columns), down = vf_from_int(rows);
    double dx[3], dy[3];
    for (int i = 0; i < 3; i++) {
        dx[i] = t->x[i] - (x + 0.5);
        dy[i] = t->y[i] - (y + 0.5);
    }
    const uint32_t boxed = vi_bits((columns + x >= t->box.x0) & (columns + x < t->box.x1) & (rows + y >= t->box.y0) &
                                   (rows + y < t->box.y1));
    uint32_t past[2][3]; // surely on the inner side of the edge, for each way of turning
#pragma GCC unroll 3
    for (int i = 0; i < 3; i++) {
        const int a = (i + 1) % 3, b = (i + 2) % 3;
        const float at_corner = (float)(dx[a] * dy[b] - dy[a] * dx[b]), across = (float)(dy[a] - dy[b]),
                    along = (float)(dx[b] - dx[a]);
        vf edge = at_corner + across * right + along * down;
        vf doubt = t->reach_x[a] * (vf_abs((float)dy[b] - down) + t->reach_y[b]) +
                   t->reach_y[a] * (vf_abs((float)dx[b] - right) + t->reach_x[b]) +
                   t->reach_x[b] * vf_abs((float)dy[a] - down) + t->reach_y[b] * vf_abs((float)dx[a] - right) +
                   (fabsf(across) + fabsf(along)) * (4 * ULP);
        past[0][i] = vi_bits(edge > doubt);
        past[1][i] = vi_bits(edge < -doubt);
        cover->weights[i] = edge;
    }
    cover->surely = cover->beside[0] = cover->beside[1] = cover->beside[2] = 0;
    for (int turn = 0; turn < 2; turn++) {
        const uint32_t *inside = past[turn], *outside = past[1 - turn];
        cover->maybe[turn] = t->may_turn[turn] ? boxed & ~(outside[0] | outside[1] | outside[2]) : 0;
        cover->surely |= cover->maybe[turn] & inside[0] & inside[1] & inside[2];
        for (int i = 0; i < 3; i++)
            cover->beside[i] |= cover->maybe[turn] & ~inside[i] & inside[(i + 1) % 3] & inside[(i + 2) % 3];
    }
    if (!(cover->maybe[0] | cover->maybe[1]))
        return false;
    for (int i = 0; i < 3; i++)
        cover->weights[i] *= (float)(1 / t->area);
    return true;
}

// Moving the corners gives a pixel the value of a point nearby. These are the second and third corners' shares, and
// bounds on their slopes between here and there.
typedef struct Shares {
    vf of[2], per_x[2], per_y[2];
    vf reach_x, reach_y;
    vi covered;
} Shares;

INLINE Shares shares_at(const RangeTriangle *t, const RangeCover *cover, const float scale[3]) {
    Shares shares = {.covered =
                         (vi_splat((int32_t)(cover->maybe[0] | cover->maybe[1])) & VI_EACH_QUAD(1, 2, 4, 8)) != 0};
    float slope_x[3], slope_y[3];
    vf total = {0};
    for (int i = 0; i < 3; i++) {
        const int a = (i + 1) % 3, b = (i + 2) % 3;
        slope_x[i] = (float)(t->y[a] - t->y[b]) / (float)t->area * scale[i];
        slope_y[i] = (float)(t->x[b] - t->x[a]) / (float)t->area * scale[i];
        total += cover->weights[i] * scale[i];
        shares.reach_x += vf_abs(cover->weights[i]) * t->reach_x[i];
        shares.reach_y += vf_abs(cover->weights[i]) * t->reach_y[i];
    }
    // Inside the moved triangle the point is a mean of the corners' moves, which it cannot exceed.
    shares.reach_x =
        vf_select(shares.covered, vf_splat(MAX(t->reach_x[0], MAX(t->reach_x[1], t->reach_x[2]))), shares.reach_x);
    shares.reach_y =
        vf_select(shares.covered, vf_splat(MAX(t->reach_y[0], MAX(t->reach_y[1], t->reach_y[2]))), shares.reach_y);
    shares.reach_x -= t->clip_reach;
    shares.reach_y -= t->clip_reach;
    const float total_x = slope_x[0] + slope_x[1] + slope_x[2], total_y = slope_y[0] + slope_y[1] + slope_y[2];
    const vf per_total = 1 / total,
             per_least = 1 / vf_max(total - fabsf(total_x) * shares.reach_x - fabsf(total_y) * shares.reach_y,
                                    vf_splat(0x1p-60f));
    for (int i = 0; i < 2; i++) {
        shares.of[i] = cover->weights[i + 1] * scale[i + 1] * per_total;
        shares.per_x[i] = (slope_x[i + 1] - shares.of[i] * total_x) * per_least;
        shares.per_y[i] = (slope_y[i + 1] - shares.of[i] * total_y) * per_least;
    }
    return shares;
}

// Varyings: their gradient times the corners' move, but no further than the corners' own values.
INLINE real value_at(const Shares *s, const Corners *c) {
    real value = r_const(c->first);
    if (c->least != c->greatest) {
        vf here = c->first + s->of[0] * c->to_second + s->of[1] * c->to_third;
        vf per_x = vf_abs(s->per_x[0] * c->to_second + s->per_x[1] * c->to_third),
           per_y = vf_abs(s->per_y[0] * c->to_second + s->per_y[1] * c->to_third);
        vf move = per_x * s->reach_x + per_y * s->reach_y, rounding = (per_x + per_y) * ALLOW_PLANE_PIXELS;
        real moved = range_widen(r_from_lanes(here), move, move), corners = {vf_splat(c->least), vf_splat(c->greatest)};
        moved = range_where(s->covered, r_min(r_max(moved, r_from_lanes(corners.lo)), r_from_lanes(corners.hi)), moved);
        real unsnapped = range_widen(r_from_lanes(here), rounding, rounding);
        value = range_where(vf_is_nan(here + rounding), corners, r_either(moved, unsnapped)); // NaN: it has no area
    }
    const vf slack = c->slack + c->share * vf_min(range_size(value), vf_splat(0x1p127f));
    return range_widen(value, slack, slack);
}

real RangeTriangle_Depth(const RangeTriangle *triangle, const RangeCover *cover) {
    const Shares shares = triangle->depth.least == triangle->depth.greatest
                              ? (Shares){0}
                              : shares_at(triangle, cover, (const float[]){1, 1, 1});
    return value_at(&shares, &triangle->depth);
}

void RangeTriangle_Interpolate(const RangeTriangle *triangle, const RangeCover *cover, const BoundShader *shader,
                               real *workspace) {
    const Shares shares = shares_at(triangle, cover, triangle->inverse_w);
    for (int i = 0; i < shader->varying_count; i++)
        workspace[shader->fragment.varyings[i]] = value_at(&shares, &triangle->varyings[i]);
}
