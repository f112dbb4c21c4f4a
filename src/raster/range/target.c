#include "raster/range/target.h"

#include "raster/target.h"

static size_t area_of(const RangeTarget *target) {
    return (size_t)target->frame->width * (size_t)target->frame->height;
}

bool RangeTarget_Create(RangeTarget *target, const Frame *frame, const Ranges *ranges, Arena *arena) {
    *target = (RangeTarget){frame, .samples = TargetKind_Samples(frame->target)};
    if (frame->color_space == COLOR_SPACE_LINEAR) {
        SrgbTables *srgb = ARENA_NEW(arena, SrgbTables, 1);
        if (!srgb)
            return false;
        SrgbTables_Init(srgb);
        target->srgb = srgb;
    }
    const size_t count = area_of(target) * (size_t)target->samples;
    target->pixels = ARENA_NEW(arena, RangePixel, count);
    if (TargetKind_IsFloat(frame->target)) {
        target->floats = ARENA_NEW(arena, RangeColor, count);
        return target->pixels && target->floats;
    }
    target->low = target->samples == 1 ? ranges->low.pixels : ARENA_NEW(arena, Pixel, count);
    target->high = target->samples == 1 ? ranges->high.pixels : ARENA_NEW(arena, Pixel, count);
    target->rest = ARENA_NEW(arena, RangeBytes, count);
    return target->pixels && target->rest && target->low && target->high;
}

// Blending: clearing converts a colour too, and may get either neighbour.
static RangeColor clear_color(const Frame *frame) {
    if (TargetKind_IsFloat(frame->target))
        return RangeColor_Store(frame->target.format, r_from_lanes((vf)vi_load(Frame_FloatBackground(frame).v)));
    const vi codes = RangeColor_Steps(RangeColor_FromCodes(frame->background, 0)).low;
    const vi doubt = (codes > 0) & (codes < 255 * CODE_STEPS) & CODE_STEPS;
    return RangeColor_Of((Steps){codes - doubt, codes + doubt});
}

void RangeTarget_Clear(const RangeTarget *target) {
    const RangeTarget own = *target; // a copy that the stores cannot touch
    const RangeSample sample = {clear_color(own.frame), 1, 1, {.count = 1}, {0}};
    for (size_t i = 0, count = area_of(target) * (size_t)own.samples; i < count; i++)
        RangeTarget_Store(&own, i, &sample);
}

// Resolving: samples may be averaged in pairs, and rounded each time. sRGB ones may be averaged as codes, which
// gives less, or as light, whose conversions may err by a code.
static Steps mean_codes(const RangeTarget *target, const Steps *samples) {
    const int count = target->samples;
    const vf is_decoded = target->srgb ? (vf){1, 1, 1, 0} : vf_splat(0);
    vf low = {0}, high = {0}, light = {0};
    for (int s = 0; s < count; s++) {
        low += vf_from_int(samples[s].low) / (float)(count * CODE_STEPS);
        high += vf_from_int(samples[s].high) / (float)(count * CODE_STEPS);
        if (target->srgb)
            light += vf_gather(target->srgb->decoded, samples[s].high >> CODE_BITS) / (float)count;
    }
    for (int c = 0; c < 3 && target->srgb; c++)
        high[c] = (float)SrgbTables_Encode(target->srgb, light[c]) + 0.5f;
    const vf slack = is_decoded + (float)__builtin_ctz((unsigned)count) / 2;
    return Steps_OfWhole(-vi_from_float(vf_floor(slack - low)), vi_from_float(high + slack));
}

static Steps mean_floats(const RangeTarget *target, const Steps *samples, Steps span) {
    const FloatLayout *layout = &FLOAT_LAYOUTS[target->frame->target.format];
    const vi bits = vi_load(layout->fraction_bits);
    const real all = Steps_Floats(span);
    real mean = r_const(0);
    for (int s = 0; s < target->samples; s++) {
        const real value = Steps_Floats(samples[s]);
        mean.lo += value.lo / (float)target->samples;
        mean.hi += value.hi / (float)target->samples;
    }
    const vf slack = range_size(all) / vf_from_int(1 << bits) * (float)__builtin_ctz((unsigned)target->samples);
    return Steps_OfFloats(range_undefined_where(range_holds_infinity(all), range_widen(mean, slack, slack)), bits,
                          layout->is_signed);
}

// A mean never leaves its samples' span, but for that of infinities.
static RangeColor resolve(const RangeTarget *target, size_t pixel) {
    const size_t first = pixel * (size_t)target->samples;
    const RangeColor color = RangeTarget_Color(target, first);
    RangeColor all = color;
    bool alike = true;
    for (int s = 1; s < target->samples; s++) {
        all = RangeColor_Either(all, RangeTarget_Color(target, first + (size_t)s));
        alike &= RangeColor_Equal(color, RangeTarget_Color(target, first + (size_t)s));
    }
    const Steps span = RangeColor_Steps(all);
    const vi may_cancel = (span.low == -INFINITE_STEPS) & (span.high == INFINITE_STEPS);
    if (target->samples == 1 || (alike && !vi_bits(may_cancel)))
        return color;
    Steps samples[MAX_SAMPLES];
    for (int s = 0; s < target->samples; s++)
        samples[s] = RangeColor_Steps(RangeTarget_Color(target, first + (size_t)s));
    const Steps mean = target->floats ? mean_floats(target, samples, span) : mean_codes(target, samples);
    return RangeColor_Of((Steps){vi_max(mean.low, span.low), vi_min(mean.high, span.high - may_cancel)});
}

void RangeTarget_Codes(const RangeTarget *target, Ranges *ranges) {
    const Frame *frame = target->frame;
    Pixel *low = ranges->low.pixels, *high = ranges->high.pixels;
    const size_t area = area_of(target);
    for (size_t i = 0; i < area && !TargetKind_IsPlain(frame->target); i++)
        RangeColor_ToCodes(RangeColor_InCodes(frame->target.format, target->srgb, resolve(target, i)), &low[i],
                           &high[i]);
    for (size_t i = 0; i < area && !frame->keep_alpha; i++) {
        low[i] |= PIXEL_ALPHA;
        high[i] |= PIXEL_ALPHA;
    }
}

void RangeTarget_Floats(const RangeTarget *target, Vec4 *least, Vec4 *most) {
    for (size_t i = 0, area = area_of(target); i < area; i++) {
        const real value = Steps_Floats(RangeColor_Steps(resolve(target, i)));
        vi_store(&least[i], (vi)value.lo);
        vi_store(&most[i], (vi)vf_select(value.nan, vf_splat(NAN), value.hi));
    }
}

// As sample_floats.h lays them out, with infinity for NaN.
static void copy_floats(const RangeTarget *target, Vec4 *least, Vec4 *most) {
    const size_t area = area_of(target);
    RangeTarget_Floats(target, least, most);
    vf lowest = vf_splat(INFINITY), highest = -lowest;
    for (size_t i = 0; i < area; i++) {
        const vf high = vf_min((vf)vi_load(&most[i]), vf_splat(INFINITY));
        vi_store(&most[i], (vi)high);
        lowest = vf_min(lowest, (vf)vi_load(&least[i]));
        highest = vf_max(highest, high);
    }
    vi_store(&least[area], (vi)lowest);
    vi_store(&most[area], (vi)highest);
}

// Resolving: the depth texture may have any sample's depth, or one between.
static void resolve_depth(const RangeTarget *target, size_t pixel, Pixel *low, Pixel *high) {
    const RangePixel *samples = target->pixels + pixel * (size_t)target->samples;
    float nearest = samples->nearest, farthest = samples->farthest;
    for (int s = 1; s < target->samples; s++) {
        nearest = MIN(nearest, samples[s].nearest);
        farthest = MAX(farthest, samples[s].farthest);
    }
    memcpy(low, &nearest, sizeof *low);
    memcpy(high, &farthest, sizeof *high);
}

static void copy_words(const RangeTarget *target, bool depth, Rect rect, Texture *const ends[2]) {
    Pixel words[2][TILE_SIZE * TILE_SIZE];
    for (int y = rect.y0; y < rect.y1; y++)
        for (int x = rect.x0; x < rect.x1; x++) {
            const size_t pixel = (size_t)y * (size_t)target->frame->width + (size_t)x;
            const int at = (y - rect.y0) * TILE_SIZE + x - rect.x0;
            if (depth)
                resolve_depth(target, pixel, &words[0][at], &words[1][at]);
            else
                RangeColor_ToCodes(resolve(target, pixel), &words[0][at], &words[1][at]);
        }
    for (int i = 0; i < 2; i++)
        Texture_Write(ends[i], 0, rect, words[i], TILE_SIZE);
}

static Texture *create_end(const RangeTarget *target, bool depth, Arena *arena) {
    Texture *end = Texture_Blank(arena, target->frame->width, target->frame->height,
                                 depth ? DEPTH_SETTINGS : GRAB_SETTINGS(target->srgb));
    if (!end || depth || !target->floats)
        return end;
    end->floats = ARENA_NEW(arena, Vec4, area_of(target) + 1);
    return end->floats ? end : NULL;
}

bool RangeTarget_Copy(const RangeTarget *target, bool depth, Texture *ends[2], Arena *arena) {
    const int width = target->frame->width, height = target->frame->height;
    for (int i = 0; i < 2; i++)
        if (!ends[i] && !(ends[i] = create_end(target, depth, arena)))
            return false;
    ends[0]->holds_depth = depth;
    ends[0]->upper = ends[1];
    if (ends[0]->floats)
        copy_floats(target, ends[0]->floats, ends[1]->floats);
    else if (!depth && target->samples == 1)
        for (int i = 0; i < 2; i++)
            Texture_Write(ends[i], 0, (Rect){0, 0, width, height}, i ? target->high : target->low, width);
    else
        for (int y = 0; y < height; y += TILE_SIZE)
            for (int x = 0; x < width; x += TILE_SIZE)
                copy_words(target, depth, (Rect){x, y, MIN(x + TILE_SIZE, width), MIN(y + TILE_SIZE, height)}, ends);
    return true;
}
