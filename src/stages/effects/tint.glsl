void fragment() {
    c *= _color;
    if (_vertex)
        c *= color;
}
