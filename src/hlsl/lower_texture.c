// Calls that read textures and buffers. Which resource is read must be known at compile time.
#include "hlsl/lower.h"
#include "hlsl/texture_calls.h"

typedef struct Lookup {
    TextureRead read;
    Value in[MAX_OPERANDS];
    Value reference;
} Lookup;

static int resource_of(Lowering *l, const Expr *object, ResourceKind kind) {
    const Value value = Lower_Expression(l, object)[0];
    const Instruction *known = &l->ir->list[value];
    if (!l->linkage || !known->known || known->bits >= (uint32_t)l->handle_count)
        Compiler_Fail(l->compiler, l->ir->at, "which texture, sampler or buffer this is must be known at compile time");
    const Handle *handle = &l->handles[known->bits];
    Program *program = l->linkage->program;
    for (int i = 0; i < program->resource_count; i++)
        if (program->resources[i].kind == kind && strcmp(program->resources[i].name, handle->name) == 0)
            return i;
    APPEND(l->compiler, l->compiler->lasting, program->resources, program->resource_count,
           ((ResourceSlot){Compiler_Keep(l->compiler, handle->name), kind, handle->at}));
    return program->resource_count - 1;
}

static ResourceKind kind_of(const Expr *call) {
    const ObjectKind object = call->operands[0]->type->object;
    const bool flat = call->texture_call->name[0] != 't' || strchr("12", call->token->name->text[3]);
    return object >= OBJECT_BUFFER                                                     ? RESOURCE_BUFFER
           : object == OBJECT_OTHER_SAMPLER || object == OBJECT_OTHER_TEXTURE || !flat ? RESOURCE_OTHER_TEXTURE
                                                                                       : RESOURCE_TEXTURE;
}

static Value size_of(Lowering *l, int resource, int which) {
    return Ir_Share(l->ir, (Instruction){OP_SIZE, SCALAR_INT, .number = 4 * resource + which, .uniform = true});
}

static Value as_float(Lowering *l, Value integer) {
    return Math_Convert(l->ir, integer, SCALAR_INT, SCALAR_FLOAT);
}

static void take_offset(Lowering *l, const Value *values, Lookup *lookup) {
    for (int axis = 0; axis < 2; axis++) {
        const int32_t offset = (int32_t)l->ir->list[values[axis]].bits;
        if (!Ir_IsKnown(l->ir, values[axis]) || offset < -32 || offset > 31)
            Compiler_Fail(l->compiler, l->ir->at, "a texel offset must be a constant from -32 to 31");
        if (lookup->read.choice == LEVEL_OF_TEXEL)
            lookup->in[axis] = Math_With((Math){l->ir, SCALAR_FLOAT}, lookup->in[axis], OPERATOR_ADD, offset);
        else
            lookup->read.offset[axis] = offset;
    }
}

static void take_argument(Lowering *l, char letter, const Expr *argument, Lookup *lookup) {
    if (letter == 's') {
        lookup->read.sampler = resource_of(l, argument, RESOURCE_SAMPLER);
        return;
    }
    const Value *values = Lower_Expression(l, argument), last = values[argument->type->size - 1];
    for (int axis = 0; axis < 2 && strchr("cpqtm", letter); axis++)
        lookup->in[axis] = letter == 'p'          ? Math_Div((Math){l->ir, SCALAR_FLOAT}, values[axis], last)
                           : strchr("tm", letter) ? as_float(l, values[axis])
                                                  : values[axis];
    if (strchr("qlm", letter))
        lookup->in[2] = letter == 'm' ? as_float(l, last) : last;
    if (letter == 'g')
        memcpy(lookup->in + (lookup->in[2] ? 4 : 2), values, 2 * sizeof *values);
    if (letter == 'r')
        lookup->reference = last;
    if (letter == 'o')
        take_offset(l, values, lookup);
}

// Returns the first of the four channels.
static Value sample(Lowering *l, Lookup lookup) {
    Program *program = l->linkage->program;
    TextureRead *read = &lookup.read;
    const bool from_quad = read->choice == LEVEL_FROM_QUAD || read->choice == LEVEL_BIASED;
    if (program->resources[read->texture].kind == RESOURCE_OTHER_TEXTURE)
        lookup = (Lookup){{read->texture, read->texture, LEVEL_GIVEN, true, false, {0}},
                          {Ir_Number(l->ir, 0), Ir_Number(l->ir, 0)},
                          NO_VALUE};
    else if (from_quad && !l->is_fragment)
        Compiler_Fail(l->compiler, l->ir->at, "a vertex program has no level of detail; use tex2Dlod or SampleLevel");
    if (!lookup.in[2] && read->choice != LEVEL_FROM_QUAD)
        lookup.in[2] = Ir_Number(l->ir, 0);
    read->may_diverge = from_quad && read->choice != LEVEL_GIVEN && Lower_MayDiverge(l);
    if (read->may_diverge)
        lookup.in[lookup.in[2] ? 3 : 2] = l->reach;
    int number = 0;
    for (const TextureRead *other = program->reads; number < program->read_count; number++, other++)
        if (other->texture == read->texture && other->sampler == read->sampler && other->choice == read->choice &&
            other->unfiltered == read->unfiltered && other->may_diverge == read->may_diverge &&
            memcmp(other->offset, read->offset, sizeof read->offset) == 0)
            break;
    if (number == program->read_count)
        APPEND(l->compiler, l->compiler->lasting, program->reads, program->read_count, *read);
    Instruction instruction = {OP_SAMPLE, SCALAR_FLOAT, .number = number, .uses_quad = from_quad};
    memcpy(instruction.in, lookup.in, sizeof lookup.in);
    const Value texel = Ir_Share(l->ir, instruction);
    for (int c = 0; c < 4 && texel + c + 1 == l->ir->count; c++)
        Ir_Append(l->ir, (Instruction){OP_CHANNEL, SCALAR_FLOAT, {texel}, .number = c});
    Note_Read(l, texel);
    return texel + 1;
}

// The four texels of the bilinear footprint, counter-clockwise from the upper left.
static void gather(Lowering *l, Lookup lookup, int channel, Value out[4]) {
    const Math m = {l->ir, SCALAR_FLOAT};
    for (int axis = 0; axis < 2; axis++) {
        const Value size = as_float(l, size_of(l, lookup.read.texture, axis));
        lookup.in[axis] = Math_Sub(m, lookup.in[axis], Math_Div(m, Math_Number(m, 0.5), size));
    }
    for (int i = 0; i < 4; i++) {
        Lookup corner = lookup;
        corner.read.unfiltered = true;
        corner.read.offset[0] += i == 1 || i == 2;
        corner.read.offset[1] += i < 2;
        out[i] = sample(l, corner) + channel;
    }
}

static const Value *read_texture(Lowering *l, const Expr *call, int resource) {
    const TextureCall *form = call->texture_call;
    Lookup lookup = {.read = {resource, resource, .choice = form->choice}};
    for (int i = 1; i < call->count; i++)
        take_argument(l, form->arguments[i - 1], call->operands[i], &lookup);
    Value *texel = Lower_NewValues(l, 4);
    if (form->action == ACTION_GATHER)
        gather(l, lookup, form->number, texel);
    else
        for (int c = 0, first = sample(l, lookup); c < 4; c++)
            texel[c] = first + c;
    if (form->action == ACTION_COMPARE) {
        const Operator nearer = l->linkage->request->is_direct3d ? OPERATOR_GREATER_EQUAL : OPERATOR_LESS_EQUAL;
        texel[0] = Math_Convert(l->ir, Math_Operate((Math){l->ir, SCALAR_FLOAT}, nearer, lookup.reference, texel[0]),
                                SCALAR_BOOL, SCALAR_FLOAT);
    }
    return Lower_Convert(l, texel, Type_Vector(l->compiler, SCALAR_FLOAT, 4), call->type);
}

// A buffer holds a matrix by columns, unless its field says otherwise.
static void load(Lowering *l, int resource, Value start, int offset, const Type *type, bool by_rows, Value *out) {
    for (const Field *field = type->fields; field && field < type->fields + type->field_count; field++)
        load(l, resource, start, offset + field->offset, field->type, field->modifiers & MODIFIER_ROW_MAJOR,
             out + field->offset);
    for (int at = 0; type->kind == TYPE_ARRAY && at < type->size; at += type->element->size)
        load(l, resource, start, offset + at, type->element, by_rows, out + at);
    if (type->kind == TYPE_OBJECT)
        Compiler_Fail(l->compiler, l->ir->at, "a buffer cannot hold %s", Type_Spelling(type).text);
    for (int i = 0; Type_IsNumeric(type) && i < type->size; i++) {
        const int word = offset + (by_rows ? i : i % type->columns * type->rows + i / type->columns);
        const Value address = Math_With((Math){l->ir, SCALAR_INT}, start, OPERATOR_ADD, word);
        out[i] = Lower_FromWord(
            l, (Instruction){OP_LOAD, .in = {address}, .number = resource, .uniform = l->ir->list[address].uniform},
            type->scalar);
    }
}

static const Value *read_buffer(Lowering *l, const Expr *call, int resource) {
    const Math m = {l->ir, SCALAR_UINT};
    const int stride = MAX(call->type->size, 1), past_any_buffer = MAX_ASSET_BYTES / stride;
    const Value index = Lower_Expression(l, call->operands[1])[0];
    const Value start =
        call->texture_call->action == ACTION_WORDS
            ? Math_With(m, index, OPERATOR_SHIFT_RIGHT, 2)
            : Math_With(m, Math_Min(m, index, Math_Number(m, past_any_buffer)), OPERATOR_MULTIPLY, stride);
    Value *values = Lower_NewValues(l, call->type->size);
    load(l, resource, start, 0, call->type, false, values);
    return values;
}

static void get_dimensions(Lowering *l, const Expr *call, int resource) {
    const Math m = {l->ir, SCALAR_UINT};
    const Type *object = call->operands[0]->type, *integer = Type_Scalar(l->compiler, SCALAR_UINT);
    const bool has_level = object->object == OBJECT_TEXTURE && call->count >= 5;
    const Value one = Math_Number(m, 1), count = size_of(l, resource, 0);
    Value sizes[5] = {count, one, one, one, one};
    if (object->object == OBJECT_BUFFER) {
        sizes[0] = Math_With(m, count, OPERATOR_DIVIDE, object->element->size);
        sizes[1] = Math_Number(m, 4 * object->element->size);
    } else if (object->object == OBJECT_BYTE_BUFFER) {
        sizes[0] = Math_With(m, count, OPERATOR_MULTIPLY, 4);
    } else {
        const Value level =
            has_level ? Lower_Convert(l, Lower_Expression(l, call->operands[1]), call->operands[1]->type, integer)[0]
                      : Math_Number(m, 0);
        for (int i = 0; i < 3; i++)
            sizes[i] = i < 2 ? Math_Max(m, Math_Operate(m, OPERATOR_SHIFT_RIGHT, size_of(l, resource, i), level), one)
                             : size_of(l, resource, i);
    }
    for (int i = 1 + has_level; i < call->count; i++)
        Place_Write(l, Lower_Place(l, call->operands[i]),
                    Lower_Convert(l, &sizes[i - 1 - has_level], integer, call->operands[i]->type));
}

const Value *Lower_TextureCall(Lowering *l, const Expr *call) {
    const int resource = resource_of(l, call->operands[0], kind_of(call));
    if (call->texture_call->action != ACTION_SIZE)
        return (call->texture_call->action < ACTION_SIZE ? read_texture : read_buffer)(l, call, resource);
    get_dimensions(l, call, resource);
    return Lower_NewValues(l, 0);
}
