package org.puzzlemill.formats.read.detection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.apache.commons.io.input.XmlStreamReader;

/**
 * A text as UTF-8 without a byte-order mark. Most files are UTF-8 already, and are not touched.
 *
 * @param wasUtf8 whether a place in the file is one in these bytes, but for the mark
 */
public record Utf8Text(BOMInputStream bytes, boolean wasUtf8) {
  public static Utf8Text of(InputStream source) throws IOException {
    InputStream bytes = new BufferedInputStream(source);
    bytes.mark(1 << 16);
    boolean isUtf8 = decode(bytes).getEncoding().equals(UTF_8.name());
    bytes.reset();
    if (!isUtf8) {
      bytes = ReaderInputStream.builder().setReader(decode(bytes)).setCharset(UTF_8).get();
    }
    return new Utf8Text(BOMInputStream.builder().setInputStream(bytes).get(), isUtf8);
  }

  /** For a text that is known to be UTF-8. */
  public static Utf8Text ofUtf8(InputStream source) throws IOException {
    return new Utf8Text(BOMInputStream.builder().setInputStream(source).get(), true);
  }

  /**
   * Despite its name, the library's reader decodes any text: by its byte-order mark, or else as
   * UTF-8.
   */
  public static XmlStreamReader decode(InputStream bytes) throws IOException {
    return XmlStreamReader.builder().setInputStream(bytes).get();
  }

  /** The byte-order mark that the text had, or nothing. */
  public byte[] mark() throws IOException {
    return bytes.hasBOM() ? bytes.getBOM().getBytes() : new byte[0];
  }
}
