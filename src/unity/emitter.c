#include "unity/emitter.h"

#include "unity/values.h"

const char *Translate_Emitter(Import *in, const Component *system) {
    Import_LeaveOut(in, "particle_simulation");
    return Text(in, "{speed: %s}",
                Text_Number(in, Field_Extremes(Field_At(system->fields, "InitialModule.startSpeed"), 5).most));
}
