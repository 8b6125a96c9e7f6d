package org.puzzlemill.protocol.message;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/**
 * What every message starts with.
 *
 * <pre>
 *   | format version: 1 byte | CRC-32C of the body: 4 bytes | body |
 * </pre>
 */
final class Envelope {
  static final int VERSION = 1;

  private static final int HEADER_BYTES = 5;

  private Envelope() {}

  static byte[] seal(Consumer<Packer> body) {
    Packer out =
        new Packer(1024).putNumber(VERSION).putNumber(0).putNumber(0).putNumber(0).putNumber(0);
    body.accept(out);
    byte[] message = out.toBytes();
    ByteBuffer.wrap(message).putInt(1, checksum(message));
    return message;
  }

  static <T> T open(byte @Nullable [] message, Function<Unpacker, T> body) {
    if (message != null && message.length > 0 && message[0] > VERSION) {
      throw new UndecodableException(
          "the message has format version "
              + message[0]
              + ", and this Puzzlemill reads up to version "
              + VERSION,
          null);
    }
    if (message == null
        || message.length < HEADER_BYTES
        || message[0] < 1
        || ByteBuffer.wrap(message).getInt(1) != checksum(message)) {
      throw new UndecodableException("the message is damaged", null);
    }
    try {
      return body.apply(new Unpacker(message, HEADER_BYTES));
    } catch (RuntimeException e) {
      throw new UndecodableException("the message cannot be decoded: " + e.getMessage(), e);
    }
  }

  static void putOptions(Packer out, Map<String, String> options) {
    out.putNumber(options.size());
    new TreeMap<>(options).forEach((name, text) -> out.putText(name).putText(text));
  }

  static Options getOptions(Unpacker in) {
    Map<String, String> options = new HashMap<>();
    for (int count = in.getCount(); count > 0; count--) {
      options.put(in.getText(), in.getText());
    }
    return new Options(options);
  }

  private static int checksum(byte[] message) {
    CRC32C crc = new CRC32C();
    crc.update(message, HEADER_BYTES, message.length - HEADER_BYTES);
    return (int) crc.getValue();
  }
}
