// Unity does not save what a control drives, such as a slider's fill, so that is worked out here.
#include "base/words.h"
#include "unity/canvas.h"

// Where nothing is named, a spare element takes the changes.
static Element *target_of(Import *in, const Component *control, const char *key) {
    const Component *target = Component_Follow(control, Field_At(control->fields, key));
    Element *element = target ? Element_Of(in, target->entity) : NULL;
    return element ? element : IMPORT_NEW(in, Element, 1);
}

static void tint_target(Import *in, const Component *control) {
    enum { COLOR_TINT = 1 };
    const Yaml *fields = control->fields;
    if (Field_Integer(fields, "m_Transition", 0) != COLOR_TINT)
        return;
    const char *state =
        Field_Flag(fields, "m_Interactable", true) ? "m_Colors.m_NormalColor" : "m_Colors.m_DisabledColor";
    const float factor = Field_Number(fields, "m_Colors.m_ColorMultiplier", 1);
    Element *target = target_of(in, control, "m_TargetGraphic");
    target->tint = Vec4_Mul(Field_Vector(fields, state, VEC4_ONE), (Vec4){{factor, factor, factor, factor}});
}

// Stretches the node across the control, and between two shares of the way along it.
static void anchor_along(const Component *control, Node *node, float from, float to) {
    const int64_t direction = Field_Integer(control->fields, "m_Direction", 0); // rightwards, leftwards, up, down
    const float low = direction & 1 ? 1 - to : from, high = direction & 1 ? 1 - from : to;
    node->anchor_min = direction < 2 ? (Vec2){low, 0} : (Vec2){0, low};
    node->anchor_max = direction < 2 ? (Vec2){high, 1} : (Vec2){1, high};
}

static void set_slider(Import *in, const Component *slider) {
    const float least = Field_Number(slider->fields, "m_MinValue", 0),
                most = Field_Number(slider->fields, "m_MaxValue", 1);
    const float given = most == least ? 0 : (Field_Number(slider->fields, "m_Value", 0) - least) / (most - least),
                share = CLAMP(given, 0, 1);
    Element *fill = target_of(in, slider, "m_FillRect");
    const Component *image = fill->entity ? Entity_Find(fill->entity, "Image") : NULL;
    anchor_along(slider, &fill->node, 0,
                 image && Field_Integer(image->fields, "m_Type", 0) == SPRITE_FILLED ? 1 : share);
    anchor_along(slider, &target_of(in, slider, "m_HandleRect")->node, share, share);
}

static void set_scrollbar(Import *in, const Component *scrollbar) {
    const float size = Field_Number(scrollbar->fields, "m_Size", 0.2f),
                value = Field_Number(scrollbar->fields, "m_Value", 0), start = CLAMP(value, 0, 1) * (1 - size);
    anchor_along(scrollbar, &target_of(in, scrollbar, "m_HandleRect")->node, start, start + size);
}

// A viewport that makes room for scrollbars is saved with no size.
static void open_viewport(Import *in, const Component *scroll) {
    Element *viewport = target_of(in, scroll, "m_Viewport");
    Node *node = &viewport->node;
    if (viewport->entity && node->size.x == 0 && node->anchor_max.x == node->anchor_min.x) {
        node->anchor_min = (Vec2){0, 0};
        node->anchor_max = (Vec2){1, 1};
        Import_LeaveOut(in, "ui_scrollbar_room");
    }
}

// False if the script is none of uGUI's.
static bool start(Import *in, const Component *script) {
    const char *type = script->type;
    const bool is_selectable = Words_Among("Selectable Button Toggle Slider Scrollbar Dropdown InputField", type),
               is_text = Words_Among("Text TextMeshProUGUI", type),
               is_effect = Words_Among("Shadow Outline PositionAsUV1", type);
    if (is_selectable)
        tint_target(in, script);
    if (Words_Same(type, "Toggle") && !Field_Flag(script->fields, "m_IsOn", false))
        target_of(in, script, "graphic")->tint.v[3] = 0;
    if (Words_Same(type, "Slider"))
        set_slider(in, script);
    if (Words_Same(type, "Scrollbar"))
        set_scrollbar(in, script);
    if (Words_Same(type, "ScrollRect"))
        open_viewport(in, script);
    if (is_text && (*Field_Text(script->fields, "m_Text") || *Field_Text(script->fields, "m_text")))
        Import_LeaveOut(in, "ui_text");
    if (is_effect && Entity_Graphic(script->entity))
        Import_LeaveOut(in, "ui_mesh_effect");
    return is_selectable || is_text || is_effect ||
           Words_Among("ScrollRect ToggleGroup GraphicRaycaster CanvasScaler", type);
}

void Translate_Controls(Import *in, Element *element) {
    in->entity = element->entity;
    for (Component *script = element->entity->components; script; script = script->next)
        if (script->is_script && Field_Flag(script->fields, "m_Enabled", true))
            script->is_used |= start(in, script);
    for (Element *child = element->first_child; child; child = child->next)
        Translate_Controls(in, child);
}
