using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Linq;
using System.Text;
using UnityEngine;

// The plainest PNG and EXR files, in place of Unity's encoders.
static class PictureFiles {
    static IEnumerable<byte> BigEndian(uint value) => BitConverter.GetBytes(value).Reverse();

    static IEnumerable<byte> Chunk(string type, IEnumerable<byte> data) {
        byte[] body = Encoding.ASCII.GetBytes(type).Concat(data).ToArray();
        uint crc = ~0u;
        foreach (byte one in body) {
            crc ^= one;
            for (int bit = 0; bit < 8; bit++)
                crc = crc >> 1 ^ (crc & 1) * 0xEDB88320;
        }
        return BigEndian((uint)body.Length - 4).Concat(body).Concat(BigEndian(~crc));
    }

    static IEnumerable<byte> Zlib(byte[] plain) {
        var packed = new MemoryStream();
        using (var deflate = new DeflateStream(packed, CompressionMode.Compress)) deflate.Write(plain, 0, plain.Length);
        uint low = 1, high = 0;
        foreach (byte one in plain)
            high = (high + (low = (low + one) % 65521)) % 65521;
        return new byte[] { 0x78, 1 }.Concat(packed.ToArray()).Concat(BigEndian(high << 16 | low));
    }

    public static byte[] Png(Texture texture) {
        var rows = new List<byte>();
        for (int y = texture.height - 1; y >= 0; y--) {
            rows.Add(0);
            for (int x = 0; x < texture.width; x++) {
                Color c = texture.FakeStored(0, x, y);
                rows.AddRange(new[] { c.r, c.g, c.b, c.a }.Select(value => (byte)Math.Round(Math.Min(value, 1) * 255)));
            }
        }
        var header = BigEndian((uint)texture.width).Concat(BigEndian((uint)texture.height));
        var chunks = new[] { Chunk("IHDR", header.Concat(new byte[] { 8, 6, 0, 0, 0 })),
                             Chunk("IDAT", Zlib(rows.ToArray())), Chunk("IEND", new byte[0]) };
        return new byte[] { 137, 80, 78, 71, 13, 10, 26, 10 }.Concat(chunks.SelectMany(chunk => chunk)).ToArray();
    }

    static byte[] Words(params int[] words) => words.SelectMany(BitConverter.GetBytes).ToArray();

    public static byte[] Exr(Texture texture) {
        const int Magic = 20000630, Float = 2, One = 0x3F800000;
        var stream = new MemoryStream();
        var file = new BinaryWriter(stream);
        Action<string, IEnumerable<byte>> attribute = (nameAndType, value) =>
            file.Write(Encoding.ASCII.GetBytes(nameAndType.Replace(' ', '\0') + "\0")
                           .Concat(Words(value.Count()))
                           .Concat(value)
                           .ToArray());
        file.Write(Words(Magic, 2));
        var channels = "ABGR".SelectMany(name => new[] { (byte)name, (byte)0 }.Concat(Words(Float, 0, 1, 1)));
        attribute("channels chlist", channels.Concat(new byte[1]));
        attribute("compression compression", new byte[1]);
        attribute("dataWindow box2i", Words(0, 0, texture.width - 1, texture.height - 1));
        attribute("displayWindow box2i", Words(0, 0, texture.width - 1, texture.height - 1));
        attribute("lineOrder lineOrder", new byte[1]);
        attribute("pixelAspectRatio float", Words(One));
        attribute("screenWindowCenter v2f", Words(0, 0));
        attribute("screenWindowWidth float", Words(One));
        file.Write((byte)0);
        long first = stream.Length + 8 * texture.height;
        for (int row = 0; row < texture.height; row++)
            file.Write(first + row * (8 + 16 * texture.width));
        for (int row = 0; row < texture.height; row++) {
            file.Write(Words(row, 16 * texture.width));
            var line = Enumerable.Range(0, texture.width)
                           .Select(x => texture.FakeStored(0, x, texture.height - 1 - row))
                           .ToList();
            foreach (var channel in new Func<Color, float>[] { c => c.a, c => c.b, c => c.g, c => c.r })
                line.ForEach(color => file.Write(channel(color)));
        }
        return stream.ToArray();
    }
}
