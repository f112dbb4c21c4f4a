// Births are gathered newest first, so that a late frame costs no more than an early one. An emitter that waits when it
// is full depends on its past, so its births are then played forward again. A sub-emitter runs once for each particle
// of its sources, among them those that have died but may have left children.
#include "particles/births.h"

#include <math.h>

#include "base/hash.h"
#include "base/sort.h"
#include "particles/history.h"

typedef struct Census {
    const Emitter *emitter;
    Arena *arena;
    double linger; // the dead are wanted for so long
    double budget; // births that may yet be looked at
    size_t room;   // for those that are alive
    Births found;  // newest first, in each run
} Census;

static bool find(const Emitter *emitter, double time, double linger, Arena *arena, Births *births);

// How long after a parent's death its children may live, by the parent's clock.
static double aftermath(const Emitter *emitter, const Parentage *source, double seconds) {
    return (seconds + (source->on_death ? emitter->delay + emitter->duration : 0)) / emitter->simulation_speed *
           source->emitter->simulation_speed;
}

static double most_within(const Emitter *emitter, double seconds) {
    double runs = emitter->source_count ? 0 : 1;
    for (const Parentage *source = emitter->sources; source && source < emitter->sources + emitter->source_count;
         source++)
        runs +=
            most_within(source->emitter, (double)source->emitter->longest_life + aftermath(emitter, source, seconds));
    return MIN(runs * History_MostWithin(emitter, seconds), 1e18); // past any limit, and still finite
}

static double replay_budget(const Emitter *emitter) {
    return (double)MAX_REPLAYED + emitter->max_particles;
}

double Emitter_MostBirths(const Emitter *emitter) {
    const double most = most_within(emitter, (double)emitter->longest_life);
    return emitter->waits_when_full || emitter->source_count ? MIN(most, replay_budget(emitter)) : most;
}

static bool is_wanted(const Birth *birth, double linger) {
    return birth->lifetime > 0 && birth->age < (double)birth->lifetime + linger;
}

static void adopt(Birth *birth, const Census *census, const Birth *parent, const Parentage *source) {
    const Emitter *emitter = census->emitter;
    const double since = (birth->time + emitter->delay) / emitter->simulation_speed * source->emitter->simulation_speed;
    birth->parent = parent;
    birth->source = source;
    birth->parent_age = source->on_death ? parent->lifetime : MIN((float)since, parent->lifetime);
    if (source->inherited & INHERIT_LIFETIME && !source->on_death)
        birth->lifetime *= 1 - birth->parent_age / parent->lifetime;
}

static bool gather(Census *census, History history, const Birth *parent, const Parentage *source) {
    const double horizon = (double)census->emitter->longest_life + census->linger;
    Births *found = &census->found;
    Birth birth;
    while (census->room && census->budget-- > 0 && History_Earlier(&history, &birth) && birth.age < horizon) {
        if (parent)
            adopt(&birth, census, parent, source);
        if (!is_wanted(&birth, census->linger))
            continue;
        found->items = Arena_Grow(census->arena, found->items, found->count, sizeof birth);
        if (!found->items)
            return false;
        found->items[found->count++] = birth;
        census->room -= is_wanted(&birth, 0);
    }
    return true;
}

static bool gather_children(Census *census, int index, double time) {
    const Emitter *emitter = census->emitter;
    const Parentage *source = &emitter->sources[index];
    const double pace = emitter->simulation_speed / source->emitter->simulation_speed;
    Births parents;
    if (!find(source->emitter, time, aftermath(emitter, source, (double)emitter->longest_life + census->linger),
              census->arena, &parents))
        return false;
    census->budget = replay_budget(emitter) / emitter->source_count;
    for (size_t i = parents.count; i-- > 0 && census->budget > 0;) {
        const Birth *parent = &parents.items[i];
        const uint64_t seed = Hash_Join(Hash_Join(parent->key, CHANCE_CHILDREN + (uint64_t)index), emitter->seed);
        if (Hash_Fraction(seed, UINT32_MAX) >= source->probability)
            continue;
        const double life = (double)parent->lifetime * pace;
        const double now = parent->age * pace - emitter->delay - (source->on_death ? life : 0);
        const double end = source->on_death ? emitter->duration : life - emitter->delay;
        History history = History_Open(emitter, seed, now, MIN(now, nextafter(end, -1)));
        if (source->on_death)
            history.steady = 0;
        if (!gather(census, history, parent, source))
            return false;
    }
    return true;
}

static bool put_oldest_first(Births *births, bool is_one_run, Arena *arena) {
    for (size_t i = 0; i < births->count / 2; i++) {
        const Birth other = births->items[births->count - 1 - i];
        births->items[births->count - 1 - i] = births->items[i];
        births->items[i] = other;
    }
    if (is_one_run)
        return true;
    float *keys = ARENA_NEW(arena, float, births->count);
    for (size_t i = 0; keys && i < births->count; i++)
        keys[i] = (float)-births->items[i].age;
    const uint32_t *order = keys ? Sort_ByKey(arena, keys, births->count) : NULL;
    Birth *sorted = order ? ARENA_NEW(arena, Birth, births->count) : NULL;
    for (size_t i = 0; sorted && i < births->count; i++)
        sorted[i] = births->items[order[i]];
    births->items = sorted;
    return sorted;
}

// `places` is a heap of the times at which each place comes free. This takes the first until `time`.
static void take_place(double *places, size_t count, double time) {
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && places[child + 1] < places[child];
        if (time <= places[child])
            break;
        places[at] = places[child];
    }
    places[at] = time;
}

static bool refuse_when_full(Births *births, size_t room, double linger, Arena *arena) {
    const double rounding = 1e-6; // a lifetime is a float, and may be meant to end just as the next is born
    room = MIN(room, births->count);
    double *places = ARENA_NEW(arena, double, room);
    if (!places)
        return false;
    for (size_t i = 0; i < room; i++)
        places[i] = -INFINITY;
    size_t kept = 0;
    for (size_t i = 0; room && i < births->count; i++) {
        const Birth birth = births->items[i];
        if (places[0] > -birth.age)
            continue;
        take_place(places, room, (double)birth.lifetime * (1 - rounding) - birth.age);
        if (is_wanted(&birth, linger))
            births->items[kept++] = birth;
    }
    births->count = kept;
    return true;
}

static void keep_newest(Births *births, size_t room) {
    size_t first = births->count;
    while (first > 0 && room > 0)
        room -= is_wanted(&births->items[--first], 0);
    if (first)
        *births = (Births){births->items + first, births->count - first};
}

static bool find(const Emitter *emitter, double time, double linger, Arena *arena, Births *births) {
    const size_t room = (size_t)emitter->max_particles;
    const bool may_wait =
        emitter->waits_when_full && most_within(emitter, (double)emitter->longest_life) > (double)room;
    Census census = {.emitter = emitter,
                     .arena = arena,
                     .linger = may_wait ? (double)INFINITY : linger,
                     .budget = may_wait || linger > 0 ? replay_budget(emitter) : (double)INFINITY,
                     .room = may_wait || emitter->source_count ? SIZE_MAX : room};
    const double now = time * emitter->simulation_speed - emitter->delay + (emitter->prewarm ? emitter->duration : 0);
    if (!emitter->source_count && !gather(&census, History_Open(emitter, emitter->seed, now, now), NULL, NULL))
        return false;
    for (int i = 0; i < emitter->source_count; i++)
        if (!gather_children(&census, i, time))
            return false;
    *births = census.found;
    if (!put_oldest_first(births, !emitter->source_count, arena) ||
        (may_wait && !refuse_when_full(births, room, linger, arena)))
        return false;
    if (!may_wait || linger == 0)
        keep_newest(births, room);
    return true;
}

bool Births_Alive(const Emitter *emitter, double time, Arena *arena, Births *births) {
    return find(emitter, time, 0, arena, births);
}
