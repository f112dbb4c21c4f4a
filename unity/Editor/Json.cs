using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;
using UnityEngine;

namespace Fxref {
// A JSON object. Keys with a null value are not written.
sealed class Json : Dictionary<string, object> {
    // The top level and lists of maps have a line for each item, so that fxref's messages point at one draw.
    public static string Text(object value, int depth = 0) {
        if (value is string text)
            return Quoted(text);
        if (value is float number)
            return Number(number);
        if (value is bool flag)
            return flag ? "true" : "false";
        if (value is int whole)
            return whole.ToString(CultureInfo.InvariantCulture);
        if (value is Vector3 point)
            value = new[] { point.x, point.y, point.z };
        else if (value is Vector4 vector)
            value = new[] { vector.x, vector.y, vector.z, vector.w };
        else if (value is Color color)
            value = new[] { color.r, color.g, color.b, color.a };
        else if (value is Matrix4x4 matrix)
            value = Rows(matrix, 4);
        if (value is Json map)
            return Joined("{",
                          map.Where(pair => pair.Value != null)
                              .Select(pair => Quoted(pair.Key) + ": " + Text(pair.Value, depth + 1)),
                          "}", depth == 0);
        var items = ((IEnumerable)value).Cast<object>().ToList();
        return Joined("[", items.Select(item => Text(item, depth + 1)), "]", items.FirstOrDefault() is Json);
    }

    public static float[] Rows(Matrix4x4 matrix, int rows) {
        return Enumerable.Range(0, 4 * rows).Select(i => matrix[i / 4, i % 4]).ToArray();
    }

    static string Joined(string open, IEnumerable<string> items, string close, bool byLines) {
        return open + (byLines ? "\n " : "") + string.Join(byLines ? ",\n " : ", ", items) + close;
    }

    // Nine digits bring every float back. JSON has no infinity, for which the largest float stands.
    static string Number(float number) {
        if (float.IsNaN(number))
            throw new ArithmeticException("a value is not a number");
        if (number == 0)
            return 1 / number < 0 ? "-0.0" : "0";
        if (Math.Abs(number) >= float.MaxValue) // its nine digits would round up, past what a float holds
            return number < 0 ? "-3.4028234E+38" : "3.4028234E+38";
        return number.ToString("G9", CultureInfo.InvariantCulture);
    }

    // fxref reads JSON as YAML, which refuses or folds some characters that JSON allows, and all escaped surrogates.
    static string Quoted(string text) {
        var quoted = new StringBuilder("\"");
        foreach (char c in text.Replace('\0', '\uFFFD')) {
            if (char.IsControl(c) || "\"\\\u2028\u2029\uFEFF\uFFFE\uFFFF".IndexOf(c) >= 0)
                quoted.Append("\\u").Append(((int)c).ToString("X4", CultureInfo.InvariantCulture));
            else
                quoted.Append(c);
        }
        return quoted.Append('"').ToString();
    }
}
}
