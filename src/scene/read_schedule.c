#include <math.h>

#include "base/sort.h"
#include "scene/read_emitter.h"

typedef struct Schedule {
    Reader *reader;
    double duration;
    Burst *bursts;
    int count, empty_cycles;
} Schedule;

static void schedule_add(Schedule *schedule, const Yaml *at, Burst burst) {
    Reader *reader = schedule->reader;
    if (burst.time >= schedule->duration)
        Reader_Fail(reader, at, "at %g seconds this would never come: the emitter's 'duration' is %g", burst.time,
                    schedule->duration);
    if (schedule->count == MAX_BURSTS)
        Reader_Fail(reader, at, "more than the limit of %d bursts and messages", MAX_BURSTS);
    schedule->bursts =
        READER_NEED(reader, Arena_Grow(reader->scratch, schedule->bursts, (size_t)schedule->count, sizeof burst));
    schedule->bursts[schedule->count++] = burst;
}

static int count_at(const Curve *curve, double phase) {
    const float count = Curve_At(curve, (float)phase, 30);
    return count > 0 ? (int)MIN(rintf(count), (float)MAX_PARTICLES) : 0;
}

static void read_burst(Schedule *schedule, const Yaml *yaml) {
    Map map = Map_Open(schedule->reader, yaml, "burst");
    const double first = Map_Seconds(&map, "time", 0, 0), interval = Map_Seconds(&map, "interval", 0.01, 0);
    const Yaml *given = Map_Get(&map, "count");
    if (given && given->kind <= YAML_SCALAR)
        (void)Map_Integer(&map, "count", 0, 0, MAX_PARTICLES);
    const MinMax count = Map_MinMax(&map, "count");
    const int cycles = Map_Integer(&map, "cycles", 1, 1, MAX_BURSTS);
    const float probability = Map_Number(&map, "probability", 1, BETWEEN(0, 1));
    Map_Close(&map);
    for (int i = 0; i < cycles && (i == 0 || first + i * interval < schedule->duration); i++) {
        const double time = first + i * interval;
        const int a = count_at(&count.min, time / schedule->duration),
                  b = count_at(&count.max, time / schedule->duration);
        if (a || b)
            schedule_add(schedule, yaml, (Burst){time, MIN(a, b), MAX(a, b), probability, NULL});
        else if (!MinMax_Changes(&count))
            break;
        else if (++schedule->empty_cycles > MAX_BURSTS)
            Reader_Fail(schedule->reader, yaml, "more than the limit of %d bursts and messages", MAX_BURSTS);
    }
}

// Unity draws a ranged rate anew in each frame, so the middle of the range stands for it.
static void read_rate(Map *map, float fallback, Emitter *emitter) {
    const Yaml *yaml = Map_Get(map, "rate");
    if (!yaml || yaml->kind <= YAML_SCALAR) {
        emitter->rate = Map_Number(map, "rate", fallback, BETWEEN(0, MAX_RATE));
        return;
    }
    const MinMax rate = Map_MinMax(map, "rate");
    double *born_by = READER_NEW(map->reader, double, RATE_SAMPLES + 1);
    for (int i = 0; i < RATE_SAMPLES; i++) {
        const double now = (double)MinMax_At(&rate, ((float)i + 0.5f) / RATE_SAMPLES, 0.5f, 0);
        born_by[i + 1] = born_by[i] + CLAMP(now, 0, MAX_RATE) * emitter->duration / RATE_SAMPLES;
    }
    emitter->rate = born_by[RATE_SAMPLES] / emitter->duration;
    emitter->born_by = MinMax_Changes(&rate) ? born_by : NULL;
}

static void read_timed_message(Schedule *schedule, const Yaml *yaml, const Font *font) {
    Map map = Map_Open(schedule->reader, yaml, "message");
    Message *message = READER_NEW(schedule->reader, Message, 1);
    double time = Map_Seconds(&map, "time", 0, 0);
    message->position = Map_Vec3(&map, "position", (Vec3){0});
    message->size = Map_Size(&map, "size");
    message->color = Map_Color(&map, "color", VEC4_ONE);
    Read_Message(schedule->reader, Map_Require(&map, "text"), font, message);
    Map_Close(&map);
    schedule_add(schedule, yaml, (Burst){time, 1, 1, 1, message});
}

void Read_Schedule(Map *map, const Font *font, Emitter *emitter) {
    Reader *reader = map->reader;
    const Yaml *bursts = Map_List(map, "bursts"), *messages = Map_List(map, "messages");
    Schedule schedule = {.reader = reader, .duration = emitter->duration};
    for (int i = 0; i < bursts->count; i++)
        read_burst(&schedule, &bursts->items[i]);
    for (int i = 0; i < messages->count; i++)
        read_timed_message(&schedule, &messages->items[i], font);
    float *times = READER_NEED(reader, ARENA_NEW(reader->scratch, float, schedule.count));
    for (int i = 0; i < schedule.count; i++)
        times[i] = (float)schedule.bursts[i].time;
    const uint32_t *order = READER_NEED(reader, Sort_ByKey(reader->scratch, times, (size_t)schedule.count));
    Burst *sorted = READER_NEW(reader, Burst, schedule.count);
    for (int i = 0; i < schedule.count; i++)
        sorted[i] = schedule.bursts[order[i]];
    emitter->bursts = sorted;
    emitter->burst_count = schedule.count;
    // An emitter of messages shows just those, and all of them, unless it says otherwise.
    read_rate(map, messages->count ? 0 : 10, emitter);
    emitter->max_particles = Map_Integer(map, "max_particles", MAX(1000, messages->count), 0, MAX_PARTICLES);
}
