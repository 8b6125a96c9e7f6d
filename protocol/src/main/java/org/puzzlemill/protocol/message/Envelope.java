package org.puzzlemill.protocol.message;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/**
 * What every message starts with.
 *
 * <pre>
 *   | format version: 1 byte | CRC-32C: 4 bytes | body |
 * </pre>
 *
 * The checksum is of the body and, from format 2 on, then of the version. A message has the lowest
 * version that can say it, so that older services can read all that has not changed.
 */
public final class Envelope {
  public static final int VERSION = 3;

  private static final int HEADER_BYTES = 5;

  private Envelope() {}

  /** Reads the body of a message of some version. */
  public interface Decoder<T> {
    T decode(int version, Unpacker in);
  }

  public static byte[] seal(int version, int expectedBytes, Consumer<Packer> body) {
    Packer out = new Packer(expectedBytes + 1024).putNumber(version);
    out.putNumber(0).putNumber(0).putNumber(0).putNumber(0); // Room for the checksum.
    body.accept(out);
    byte[] message = out.toBytes();
    ByteBuffer.wrap(message).putInt(1, checksum(message));
    return message;
  }

  public static <T> T open(byte @Nullable [] message, Decoder<T> body) {
    if (message != null && message.length > 0 && message[0] > VERSION) {
      throw new UndecodableException(
          "the message has format version %s, and this Puzzlemill reads up to version %s"
              .formatted(message[0], VERSION),
          null);
    }
    if (message == null
        || message.length < HEADER_BYTES
        || message[0] < 1
        || ByteBuffer.wrap(message).getInt(1) != checksum(message)) {
      throw new UndecodableException("the message is damaged", null);
    }
    return decoding(() -> body.decode(message[0], new Unpacker(message, HEADER_BYTES)));
  }

  /** Whatever goes wrong in this work is the fault of the bytes. */
  static <T> T decoding(Supplier<T> work) {
    try {
      return work.get();
    } catch (RuntimeException e) {
      throw new UndecodableException("the message cannot be decoded: " + e.getMessage(), e);
    }
  }

  public static void putOptions(Packer out, Map<String, String> options) {
    out.putNumber(options.size());
    new TreeMap<>(options).forEach((name, text) -> out.putText(name).putText(text));
  }

  public static Options getOptions(Unpacker in) {
    Map<String, String> options = new HashMap<>();
    for (int count = in.getCount(); count > 0; count--) {
      options.put(in.getText(), in.getText());
    }
    return new Options(options);
  }

  private static int checksum(byte[] message) {
    CRC32C crc = new CRC32C();
    crc.update(message, HEADER_BYTES, message.length - HEADER_BYTES);
    if (message[0] > 1) {
      crc.update(message[0]);
    }
    return (int) crc.getValue();
  }
}
