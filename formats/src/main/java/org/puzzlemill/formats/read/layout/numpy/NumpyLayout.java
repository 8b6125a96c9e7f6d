package org.puzzlemill.formats.read.layout.numpy;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.puzzlemill.formats.read.container.RecordSize;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.Items;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Reads what {@code numpy.save} and {@code numpy.savez} write, a record at a time. {@link
 * ArrayForm} says which shapes hold which records.
 *
 * <p>A file that is damaged, ambiguous or passes a limit ends the reading with a {@link
 * BadInputException}, which may come after some records. What {@code items} throws passes through.
 * Neither method closes its input.
 */
public final class NumpyLayout {
  private static final String NAME = "NumPy";
  private static final String SHIFTED_NAME = "NumPy with 1 added to each cell";

  private NumpyLayout() {}

  /** Reads an .npy file, with any arrays that were saved to it after the first. */
  public static void readArray(InputStream bytes, Items items) throws IOException {
    InputStream in = new BufferedInputStream(bytes, 1 << 16);
    long number = 0;
    do {
      Array array = new Array(in);
      ArrayRows rows = new ArrayRows(array, ArrayForm.of(array), new RecordSize());
      if (number == 0 || rows.isShifted()) {
        items.begin(rows.isShifted() ? SHIFTED_NAME : NAME);
      }
      for (long row = 0; row < rows.count(); row++) {
        items.add(new Item(++number, "", rows.next(), null));
      }
    } while (hasMore(in));
  }

  /** Reads an .npz file. */
  public static void readArchive(ZipFile zip, Items items) throws IOException {
    try (Archive archive = new Archive()) {
      archive.open(zip);
      items.begin(archive.hasShiftedArray() ? SHIFTED_NAME : NAME);
      archive.read(items);
    }
  }

  private static boolean hasMore(InputStream in) throws IOException {
    in.mark(1);
    boolean hasMore = in.read() >= 0;
    in.reset();
    return hasMore;
  }
}
