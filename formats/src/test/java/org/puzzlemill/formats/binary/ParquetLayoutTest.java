package org.puzzlemill.formats.binary;

import static org.apache.parquet.format.FieldRepetitionType.OPTIONAL;
import static org.apache.parquet.format.FieldRepetitionType.REPEATED;
import static org.apache.parquet.format.FieldRepetitionType.REQUIRED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.puzzlemill.formats.binary.Binaries.PUZZLES;
import static org.puzzlemill.formats.binary.Binaries.fixture;
import static org.puzzlemill.formats.binary.Binaries.items;
import static org.puzzlemill.formats.binary.Binaries.shown;
import static org.puzzlemill.formats.binary.Crafted.column;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.parquet.ParquetLayout;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Value.Members;

@Timeout(30)
class ParquetLayoutTest {
  private static void assertRefused(byte[] file, String cause) {
    assertThatThrownBy(() -> Binaries.read("parquet", file, item -> {}))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  private static byte[] hex(String bytes) {
    return HexFormat.of().parseHex(bytes.replace(" ", ""));
  }

  private static byte[] withoutRows(List<SchemaElement> schema, KeyValue... metadata)
      throws IOException {
    FileMetaData footer =
        new FileMetaData(1, schema, 0, List.of()).setKey_value_metadata(List.of(metadata));
    return Crafted.parquet(new byte[0], Crafted.footer(footer));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"none", "snappy", "gzip", "zstd", "lz4", "checksums", "pages-v2", "deltas"})
  void everyCodecAndEncodingGivesTheSameRows(String name) throws IOException {
    List<String> levels = List.of("'easy'", "'hard'", "-");
    List<Item> rows = items(name + ".parquet");

    assertThat(rows).hasSize(12);
    for (int i = 0; i < 12; i++) {
      assertThat(Binaries.show(rows.get(i).value()))
          .isEqualTo("{id=%d puzzle='%s' level=%s}", i + 1, PUZZLES.get(i), levels.get(i % 3));
      assertThat(rows.get(i).line()).isEqualTo(i + 1);
      assertThat(((Members) rows.get(i).value()).names())
          .isSameAs(((Members) rows.get(0).value()).names());
      assertThat(rows.get(i).original().head()).isSameAs(rows.get(0).original().head());
    }
  }

  @Test
  void listsAndListsOfListsAreGridsOfWholeNumbers() throws IOException {
    assertThat(shown(items("lists.parquet")))
        .isEqualTo(
            PUZZLES.stream()
                .map(each -> "{flat=" + Binaries.flat(each) + " grid=" + Binaries.grid(each) + "}")
                .toList());
  }

  @Test
  void nullAndEmptyAreToldApartAtEveryDepth() throws IOException {
    assertThat(shown(items("nested.parquet")))
        .containsExactly(
            "{chat=[{role='user' turn=1} - {role=- turn=2}] deep=[[1 -] [] -]"
                + " meta={size=9 tags=['a' 'b']} map={x=1 y=-}}",
            "{chat=[] deep=- meta={size=- tags=-} map={}}",
            "{chat=- deep=[[]] meta=- map=-}");
  }

  @Test
  void everyTypeIsSpelledAsItsWriterMeantIt() throws IOException {
    assertThat(shown(items("types.parquet")).get(0))
        .isEqualTo(
            "{flag=true int8=-7 uint32=4294967295 uint64='18446744073709551615' half=1.5d"
                + " float=0.1d double=2.0d nan=- huge=4.3E+78d price=-12.50d"
                + " wide='1234567890123456789.1' date='1969-07-20' time='20:17:40.5'"
                + " local='1969-07-20T20:17:40.5' utc='1969-07-20T20:17:40.5Z'"
                + " uuid='00000000-0000-0000-0000-0000000000ff' text='größe' ascii='1.3'"
                + " bytes='0x00ff' nothing=-}");
    assertThat(shown(items("int96.parquet")))
        .containsExactly("{local='1969-07-20T20:17:40.5'}", "{local=-}");
  }

  @Test
  void aFileWithoutRowsGivesNone() throws IOException {
    assertThat(items("no-rows.parquet")).isEmpty();
  }

  @Test
  void aFooterThatStopsBeforeItsRowGroupsIsNoFileWithoutRows() throws IOException {
    List<SchemaElement> schema =
        List.of(new SchemaElement("root").setNum_children(1), column(Type.INT32, OPTIONAL));
    byte[] footer = Crafted.footer(new FileMetaData(1, schema, 0, List.of()));
    assertThat(footer).endsWith(hex("19 0c 00"));
    footer[footer.length - 3] = 0;

    assertRefused(Crafted.parquet(new byte[0], footer), "no list of row groups");
  }

  /** A block of literals is their count in the high four bits of a byte, and then the bytes. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "80 0700000009000000",
        "00000008 00000009 80 0700000009000000",
        "00000004 00000005 40 07000000 00000004 00000005 40 09000000",
        "00000008 00000005 40 07000000 00000005 40 09000000"
      })
  void theOlderLz4IsReadWithOrWithoutHadoopsFrames(String page) throws IOException {
    byte[] file =
        Crafted.parquet(
            Crafted.column(Type.INT32, FieldRepetitionType.REQUIRED),
            2,
            CompressionCodec.LZ4,
            Crafted.page(2, Encoding.PLAIN, 8, hex(page)),
            hex(page));

    assertThat(Binaries.shown(Binaries.items("parquet", file))).containsExactly("{c=7}", "{c=9}");
  }

  @Test
  void anotherCodecIsRefusedByName() {
    assertRefused(fixture("brotli.parquet"), "BROTLI is not read; write it with Snappy");
  }

  @Test
  void whatTheCallerOrTheChannelThrowsPassesThrough() {
    RuntimeException callers = new UncheckedIOException(new IOException("the caller's"));
    assertThatThrownBy(
            () ->
                Binaries.read(
                    "parquet",
                    fixture("none.parquet"),
                    item -> {
                      throw callers;
                    }))
        .isSameAs(callers);

    IOException disks = new IOException("the disk's");
    SeekableInMemoryByteChannel failing =
        new SeekableInMemoryByteChannel(fixture("none.parquet")) {
          @Override
          public int read(ByteBuffer target) throws IOException {
            if (position() == 4) {
              throw disks;
            }
            return super.read(target);
          }
        };
    assertThatThrownBy(() -> ParquetLayout.read(failing, Binaries.into(item -> {})))
        .isSameAs(disks);
  }

  @Test
  void aColumnMustHaveExactlyItsGroupsRows() throws IOException {
    byte[] two = hex("01000000 02000000");
    SchemaElement column = column(Type.INT32, REQUIRED);

    assertThat(shown(items("parquet", Crafted.parquet(column, 2, 2, Encoding.PLAIN, two))))
        .containsExactly("{c=1}", "{c=2}");
    assertRefused(Crafted.parquet(column, 1, 2, Encoding.PLAIN, two), "do not agree");
    assertRefused(Crafted.parquet(column, 3, 2, Encoding.PLAIN, two), "do not agree");
  }

  @Test
  void levelsThatEndEarlyAreNotTakenForNulls() throws IOException {
    SchemaElement column = column(Type.INT32, OPTIONAL);
    assertRefused(Crafted.parquet(column, 16, 16, Encoding.PLAIN, hex("02000000 0500")), "fewer");
    assertRefused(Crafted.parquet(column, 16, 16, Encoding.PLAIN, hex("02000000 0000")), "fewer");
  }

  @Test
  void aPageThatWouldFillTheHeapIsRefused() throws IOException {
    byte[] body = Zstd.compress(new byte[100]);
    assertRefused(
        Crafted.parquet(
            column(Type.INT32, REQUIRED),
            1,
            CompressionCodec.ZSTD,
            Crafted.page(1, Encoding.PLAIN, 1 << 30, body),
            body),
        "its pages need more than the limit");
  }

  @Test
  void aHeaderInsideAPageCannotMakeTheLibraryFillTheHeap() throws IOException {
    byte[] longRun = hex("06000000 ffffff7f 0000");
    assertRefused(
        Crafted.parquet(column(Type.INT32, OPTIONAL), 1, 1, Encoding.PLAIN, longRun), "limit");
    byte[] manyDeltas = hex("8001 04 ffffff7f 00");
    assertRefused(
        Crafted.parquet(
            column(Type.INT32, REQUIRED), 1, 1 << 30, Encoding.DELTA_BINARY_PACKED, manyDeltas),
        "limit");
    byte[] longPrefix = hex("8001 04 01 feffffff07 8001 04 01 00");
    assertRefused(
        Crafted.parquet(
            column(Type.BYTE_ARRAY, REQUIRED), 1, 1, Encoding.DELTA_BYTE_ARRAY, longPrefix),
        "a prefix has a wrong length");
  }

  @Test
  void aValueOfMoreThanEightMegabytesIsRefused() throws IOException {
    byte[] body = new byte[4 + (8 << 20) + 1];
    ByteBuffer.wrap(body).order(ByteOrder.LITTLE_ENDIAN).putInt(body.length - 4);
    assertRefused(
        Crafted.parquet(column(Type.BYTE_ARRAY, REQUIRED), 1, 1, Encoding.PLAIN, body),
        "limit of 8 MB");
  }

  @Test
  void aListOfAHundredMillionFlagsInAFewBytesIsRefused() throws IOException {
    String ones = "8084af5f 01";
    byte[] body = hex("07000000 0200" + ones + "05000000" + ones + "05000000" + ones);
    assertRefused(
        Crafted.parquet(column(Type.BOOLEAN, REPEATED), 1, 100_000_000, Encoding.RLE, body),
        "limit of 8 MB");
  }

  @Test
  void aSchemaHasLimits() throws IOException {
    SchemaElement leaf = column(Type.INT32, OPTIONAL);
    SchemaElement group = new SchemaElement("g").setNum_children(1).setRepetition_type(OPTIONAL);
    List<SchemaElement> deep = new ArrayList<>(Collections.nCopies(10_000, group));
    deep.add(leaf);
    List<SchemaElement> wide = new ArrayList<>(List.of(group.deepCopy().setNum_children(2049)));
    IntStream.range(0, 2049).forEach(i -> wide.add(leaf));

    assertRefused(withoutRows(deep), "deeper than the limit of 32");
    assertRefused(withoutRows(wide), "limit of 2,048 columns");
    assertRefused(withoutRows(List.of(new SchemaElement("root"))), "no columns");
    KeyValue large = new KeyValue("k").setValue("v".repeat(3 << 20));
    assertRefused(withoutRows(List.of(group, leaf), large, large), "limit of 4 MB");
  }

  @ParameterizedTest
  @ValueSource(bytes = {(byte) 0xFC, 0x19})
  void structsOrListsNestedWithoutEndInAFooterAreDamage(byte opener) throws IOException {
    byte[] footer = new byte[1 << 20];
    Arrays.fill(footer, opener);
    footer[0] = (byte) (opener | 0xF0);
    assertRefused(Crafted.parquet(new byte[0], footer), "damaged");
  }
}
