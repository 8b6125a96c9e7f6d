package org.puzzlemill.formats.read.layout.json;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.Iterator;
import org.apache.commons.compress.utils.BoundedSeekableByteChannelInputStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.container.Spool;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Text;

/**
 * A JSON text that is kept on disk as it is read, so that what a {@link Node} leaves out can be
 * read again. A collection may name its kind after its puzzles, and columns follow each other.
 */
final class SpooledJson extends FilterInputStream {
  /** What the parser may read ahead. */
  private static final int SLACK = 1 << 16;

  /** A text that has no more than this is never copied. */
  private static final int SMALL = 1 << 20;

  private final ByteArrayOutputStream start = new ByteArrayOutputStream();
  private byte[] startAsArray = new byte[0];
  private @Nullable FileChannel copy;
  private long size;
  private long sinceToken;

  /** Takes the children of a container in turn. */
  interface Cursor {
    @Nullable Node next() throws IOException;
  }

  SpooledJson(InputStream utf8) {
    super(utf8);
  }

  void onToken() {
    sinceToken = 0;
  }

  @Override
  public int read(byte[] into, int from, int length) throws IOException {
    int count = in.read(into, from, length);
    if (count > 0) {
      keep(into, from, count);
      sinceToken += count;
      if (sinceToken > Text.MAX_LENGTH + SLACK) {
        throw new BadInputException("a JSON value is longer than the limit of 8 MB");
      }
    }
    return count;
  }

  private void keep(byte[] bytes, int from, int count) throws IOException {
    if (copy == null && size + count > SMALL) {
      copy = Spool.copyOf(new ByteArrayInputStream(start.toByteArray()));
    }
    if (copy == null) {
      start.write(bytes, from, count);
    } else {
      copy.position(size);
      Channels.newOutputStream(copy).write(bytes, from, count);
    }
    size += count;
  }

  Cursor children(Node node) throws IOException {
    return node.count() == node.children().size()
        ? held(node)
        : Nodes.inside(node, text(node))::next;
  }

  static Cursor held(Node node) {
    Iterator<Node> children = node.children().iterator();
    return () -> children.hasNext() ? children.next() : null;
  }

  Node whole(Node node) throws IOException {
    return node.isWhole() ? node : Nodes.whole(node, text(node));
  }

  InputStream text(Node node) {
    if (copy != null) {
      return new BoundedSeekableByteChannelInputStream(
          node.start(), node.end() - node.start(), copy);
    }
    startAsArray = startAsArray.length == size ? startAsArray : start.toByteArray();
    return new ByteArrayInputStream(
        startAsArray, (int) node.start(), (int) (node.end() - node.start()));
  }

  /** Leaves the stream to its owner. */
  @Override
  public void close() {}

  void discard() throws IOException {
    if (copy != null) {
      copy.close();
    }
  }
}
