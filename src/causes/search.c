// The thresholds here were chosen on planted faults. They only pick what is tried; ranges decide what is reported.
#include "causes/search.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"

void *Search_Need(Search *search, const void *pointer) {
    Search_Check(search, pointer || Error_OutOfMemory(search->error));
    return (void *)pointer;
}

bool Search_Check(Search *search, bool ok) {
    if (!ok && search->error->kind == ERROR_OUT_OF_MEMORY)
        longjmp(search->failed, 1);
    return ok;
}

bool Search_Afford(Search *search, double work) {
    const bool can = search->spent + work <= search->limit;
    search->spent += can ? work : 0;
    search->ran_out |= !can;
    return can;
}

bool Search_GoesOn(Search *search) {
    const Score *best = &search->candidates->score;
    const double outside = (double)search->of.verdict->outside;
    if (search->candidate_count && (double)best->misfits <= outside / 100 &&
        best->failing_error <= MIN(outside * 0.7, search->failing_error / 20))
        return false;
    search->ran_out |= search->spent + search->survey.costs.tiles > search->limit;
    return search->spent + search->survey.costs.tiles <= search->limit;
}

Frame *Search_Begin(Search *search) {
    Frame *frame = &search->trial.frame;
    Arena_Free(&search->trial.arena);
    *frame = *search->of.frame;
    frame->draws = TRIAL_NEW(search, Draw, frame->draw_count + 1);
    for (size_t i = 0; i < frame->draw_count; i++)
        frame->draws[i] = search->of.frame->draws[i];
    return frame;
}

Frame *Search_Rebuild(Search *search, const Scene *scene, const Overrides *overrides) {
    if (!Search_Afford(search, search->survey.costs.rebuild))
        return NULL;
    Shot shot;
    const bool ok = Shot_Build(&shot, scene, overrides, search->error);
    if (ok)
        Shot_Cull(&shot, search->machine);
    Arena_Free(&search->trial.arena);
    search->trial = (Trial){shot.arena, shot.frame};
    return Search_Check(search, ok) ? &search->trial.frame : NULL;
}

static double target_weight(TargetKind kind) {
    return (1 + TargetKind_Samples(kind)) * (1 + TargetKind_IsFloat(kind));
}

const Image *Search_Draw(Search *search, bool is_whole) {
    const Frame frame = search->trial.frame;
    const Costs *costs = &search->survey.costs;
    const double dearer = MAX(target_weight(frame.target) / target_weight(search->of.frame->target), 1);
    if (!Search_Afford(search, dearer * (is_whole ? costs->whole + 4.0 * frame.width * frame.height : costs->tiles)))
        return NULL;
    const Image *image =
        Renderer_DrawTiles(search->renderer, &frame, is_whole ? NULL : search->survey.tiles, search->error);
    return Search_Check(search, image) ? image : NULL;
}

static double probe_error(const Probes *probes, const Pixel *drawn) {
    int sum = 0;
    for (int i = 0; i < probes->count; i++)
        for (int c = 0; c < 4; c++) {
            const int difference = Pixel_Channel(probes->captured[i], c) - Pixel_Channel(drawn[i], c);
            sum += difference * difference;
        }
    return sum;
}

double Search_Measure(Search *search, Pixel drawn[MAX_PROBES]) {
    const Probes *probes = &search->probes;
    const Image *image = Search_Draw(search, false);
    for (int i = 0; i < probes->count; i++)
        drawn[i] = image ? image->pixels[probes->at[i]] : probes->plain[i];
    return image ? probe_error(probes, drawn) : HUGE_VAL;
}

// An even sample of the failing pixels, or of the decided ones that pass.
static void add_probes(Search *search, bool failing, int most) {
    const Frame *frame = search->of.frame;
    Probes *probes = &search->probes;
    uint64_t left = 0;
    for (int counting = 1; counting >= 0; counting--)
        for (int y = 0; y < frame->height; y++)
            for (int x0 = 0; x0 < frame->width; x0 += TILE_SIZE) {
                const size_t row = (size_t)y * (size_t)frame->width;
                if (!search->survey.tiles[Frame_TileOf(frame, row + (size_t)x0)])
                    continue;
                for (size_t i = row + (size_t)x0; i < row + (size_t)MIN(x0 + TILE_SIZE, frame->width); i++) {
                    if (search->fails[i] != failing || (!failing && Ranges_Undecided(&search->of.verdict->ranges, i)))
                        continue;
                    if (counting)
                        left++;
                    else if ((Hash_Join(1, i) >> 32) * left-- >> 32 < (uint64_t)(most - probes->count))
                        probes->at[probes->count++] = (uint32_t)i;
                }
            }
}

void Search_Prepare(Search *search) {
    Search_Check(search,
                 Frame_Render(search->of.frame, search->machine, &search->arena, &search->plain, search->error));
    search->renderer = Renderer_ForFrame(search->of.frame, search->machine, search->error);
    if (!search->renderer)
        longjmp(search->failed, 1);
    for (size_t i = 0; i < search->of.verdict->pixels; i++)
        if (search->fails[i])
            search->failing_error += Pixel_Distance(search->capture.pixels[i], search->plain.pixels[i]);
    Probes *probes = &search->probes;
    add_probes(search, true, MAX_PROBES * 2 / 3);
    probes->failing = probes->count;
    add_probes(search, false, MIN(2 * probes->failing + 64, MAX_PROBES));
    for (int i = 0; i < probes->count; i++) {
        probes->captured[i] = search->capture.pixels[probes->at[i]];
        probes->plain[i] = search->plain.pixels[probes->at[i]];
    }
    probes->plain_error = probe_error(probes, probes->plain);
}

// A changed pixel's range is taken to be about as wide as it was.
static bool is_misfit(const Search *search, size_t i, Pixel drawn, int distance) {
    const Ranges *ranges = &search->of.verdict->ranges;
    if (drawn == search->plain.pixels[i])
        return search->fails[i];
    return distance > 2 && distance > 2 + Range_Width(ranges->low.pixels[i], ranges->high.pixels[i]);
}

static bool looks_right(const Search *search, const Pixel *drawn) {
    const Probes *probes = &search->probes;
    int misfits = 0;
    for (int i = 0; i < probes->count; i++)
        misfits += is_misfit(search, probes->at[i], drawn[i], Pixel_Distance(probes->captured[i], drawn[i]));
    return misfits <= probes->failing / 3;
}

// A small change can squeeze pixels inside by luck. A true one also takes away most of the error wherever it acts.
static bool score_whole(const Search *search, const Image *image, Score *score) {
    double before = 0, after = 0;
    *score = (Score){0};
    for (size_t i = 0; i < search->of.verdict->pixels; i++) {
        const Pixel drawn = image->pixels[i], plain = search->plain.pixels[i], captured = search->capture.pixels[i];
        if (drawn == plain && !search->fails[i])
            continue;
        const int distance = Pixel_Distance(captured, drawn);
        before += Pixel_Distance(captured, plain);
        after += distance;
        score->failing_error += search->fails[i] ? distance : 0;
        score->misfits += is_misfit(search, i, drawn, distance);
        score->picture += Hash_Join(drawn, i);
    }
    score->error = after - before;
    return score->misfits <= search->of.verdict->outside / 4 && score->failing_error <= search->failing_error * 0.35 &&
           after <= before * 0.5;
}

bool Score_Beats(const Search *search, Score a, Score b) {
    return b.error - a.error > 0.25 * a.failing_error + 0.05 * (double)search->of.verdict->outside;
}

// Simpler causes are tried first, and stay ahead unless they are clearly beaten. NULL if it is not worth a place.
static Candidate *make_place(Search *search, Fault fault, Score score) {
    Candidate *list = search->candidates;
    int at = 0;
    for (; at < search->candidate_count && !Score_Beats(search, score, list[at].score); at++) {
        const Fault ahead = list[at].explanation.fault;
        const bool is_same = list[at].score.picture == score.picture;
        if ((ahead == fault && list[at].score.error <= score.error) || (is_same && ahead == FAULT_MISSING))
            return NULL;
        if (ahead == fault)
            break;
    }
    if (at == MAX_CANDIDATES)
        return NULL;
    if (search->candidate_count == MAX_CANDIDATES)
        Arena_Free(&list[--search->candidate_count].trial.arena);
    memmove(&list[at + 1], &list[at], (size_t)(search->candidate_count++ - at) * sizeof *list);
    return &list[at];
}

bool Search_Try(Search *search, Fault fault, const Subject *subject, const char *format, ...) {
    Pixel drawn[MAX_PROBES];
    const double error = Search_Measure(search, drawn);
    if (memcmp(drawn, search->probes.plain, (size_t)search->probes.count * sizeof *drawn) == 0)
        return false;
    if (error > 0.6 * search->probes.plain_error || !looks_right(search, drawn) ||
        (search->candidate_count && error > 2 * search->candidates->probe_error + search->probes.count))
        return true;
    const Image *image = Search_Draw(search, true);
    Score score;
    Candidate *candidate = image && score_whole(search, image, &score) ? make_place(search, fault, score) : NULL;
    if (!candidate)
        return true;
    const char *draw = subject && subject->scope != SCOPE_FRAME ? search->of.frame->draws[subject->first].name : NULL;
    *candidate = (Candidate){search->trial, {.fault = fault, .draw = draw}, subject, score, error};
    search->trial.arena = (Arena){0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(candidate->explanation.detail.text, sizeof candidate->explanation.detail.text, format, arguments);
    va_end(arguments);
    return true;
}

Phrase Search_Name(const Search *search, const Subject *subject) {
    const Frame *frame = search->of.frame;
    Phrase name = {"every draw"};
    if (subject->scope == SCOPE_FRAME)
        return name;
    const Draw *draw = &frame->draws[subject->first];
    int pass = 1;
    while (draw - pass >= frame->draws && draw[-pass].name == draw->name)
        pass++;
    const bool has_passes = pass > 1 || (subject->first + 1 < frame->draw_count && draw[1].name == draw->name);
    char which[32] = "";
    if (has_passes && (subject->scope == SCOPE_DRAW || subject->scope == SCOPE_PASS))
        snprintf(which, sizeof which, "pass %d of ", pass);
    snprintf(name.text, sizeof name.text, "%s%s%.200s", which, subject->scope >= SCOPE_PASS ? "the material of " : "",
             draw->name);
    return name;
}
