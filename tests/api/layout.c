// Programs that were compiled against 1.0.0 hand the library structs of that release's layout.
#include <fxref/fxref.h>

#include "support/support.h"

Test(library, the_options_grow_only_into_their_reserved_room) {
    const size_t room = offsetof(fxref_options, user) + sizeof(void *);
    cr_expect_eq(offsetof(fxref_options, reserved), room);
    cr_expect_eq(offsetof(fxref_options, target), room);
    cr_expect_eq(sizeof(fxref_options), room + 4 * sizeof(void *));
}
