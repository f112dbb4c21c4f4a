#include "unity/translate.h"

void Translate_Particles(Import *in, const Entity *entity) {
    if (Entity_Find(entity, "ParticleSystem"))
        Import_LeaveOut(in, "particle_system");
}
