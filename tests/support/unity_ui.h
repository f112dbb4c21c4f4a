// Writes a small Unity file object by object, and draws it at 480 x 270 on black. Fields are in flow style.
#pragma once

#include "support/support.h"

#define RED OPAQUE(255, 0, 0)
#define GREEN OPAQUE(0, 255, 0)
#define BLUE OPAQUE(0, 0, 255)
#define WHITE OPAQUE(255, 255, 255)

// Each returns a fileID. An entity is known by its transform's, and `parent` may be 0.
int ui_entity(int parent, const char *transform);
int ui_rect(int parent, const char *rect_transform);
int ui_component(int entity, const char *type, const char *fields);
int ui_script(int entity, const char *name, const char *fields);

// A root canvas, saved with no size and no scale as Unity saves one.
int ui_canvas(const char *fields);
// An orthographic one at z = -10 that sees ten pixels to a unit.
int ui_camera(const char *fields);
// Fields of a RectTransform.
const char *ui_at(double x, double y, double width, double height);
// A rectangle with an Image of this colour and no sprite.
int ui_panel(int parent, const char *rect_transform, Pixel color);
// A reference to a sprite of 8 x 8 texels, filtered by point: red and green quarters above, blue and white below.
const char *ui_sprite(const char *importer, long long id);

// These end the file and start another. `ignored` is the scene's list, which must have all that is left out.
const char *ui_save(const char *name);
Image ui_render(const char *ignored);

// Where a colour is, as "WIDTHxHEIGHT at X,Y" from the top left, or "nowhere".
const char *box_of(Image image, Pixel color);
#define EXPECT_BOX(image, color, want) cr_expect_str_eq(box_of(image, color), want, "it is %s", box_of(image, color))
