package org.puzzlemill.formats.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;

/** Files that no library would write for us. */
final class Crafted {
  private Crafted() {}

  /** A text in UTF-8 that stands so many times in a row. */
  record Run(String text, int times) {}

  static byte[] npy(String descr, String shape, byte[] data) {
    return npy(descr, "False", shape, data);
  }

  static byte[] npy(String descr, String isFortran, String shape, byte[] data) {
    String header =
        "{'descr': '%s', 'fortran_order': %s, 'shape': %s, }\n".formatted(descr, isFortran, shape);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.writeBytes(
        ("\u0093NUMPY\1\0" + (char) header.length() + "\0" + header).getBytes(ISO_8859_1));
    file.writeBytes(data);
    return file.toByteArray();
  }

  static byte[] zip(Map<String, byte[]> parts) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(file)) {
      for (Map.Entry<String, byte[]> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue());
      }
    }
    return file.toByteArray();
  }

  static byte[] workbook(String rows) throws IOException {
    return workbook(List.of(new Run(sheet(rows), 1)), List.of(new Run("<sst/>", 1)));
  }

  static String sheet(String rows) {
    return "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
  }

  /** A workbook of one sheet, named S. */
  static byte[] workbook(List<Run> sheet, List<Run> strings) throws IOException {
    Map<String, List<Run>> parts = new LinkedHashMap<>();
    parts.put(
        "[Content_Types].xml",
        once(
            """
            <Types><Override PartName="/xl/strings.xml" ContentType=
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"/></Types>
            """));
    parts.put(
        "xl/workbook.xml",
        once(
            """
            <workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
            <sheets><sheet name="S" sheetId="1" r:id="a"/></sheets></workbook>
            """));
    parts.put(
        "xl/_rels/workbook.xml.rels",
        once("<Relationships><Relationship Id='a' Target='sheet.xml'/></Relationships>"));
    parts.put("xl/sheet.xml", sheet);
    parts.put("xl/strings.xml", strings);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(file)) {
      for (Map.Entry<String, List<Run>> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        for (Run run : part.getValue()) {
          byte[] bytes = run.text().getBytes(UTF_8);
          for (int i = 0; i < run.times(); i++) {
            zip.write(bytes);
          }
        }
      }
    }
    return file.toByteArray();
  }

  static List<Run> once(String text) {
    return List.of(new Run(text, 1));
  }

  static SchemaElement column(Type type, FieldRepetitionType repetition) {
    return new SchemaElement("c").setType(type).setRepetition_type(repetition);
  }

  static PageHeader page(int entries, Encoding encoding, int size, byte[] body) {
    return new PageHeader(PageType.DATA_PAGE, size, body.length)
        .setData_page_header(new DataPageHeader(entries, encoding, Encoding.RLE, Encoding.RLE));
  }

  /** A file of one column with one page, which is not compressed. */
  static byte[] parquet(
      SchemaElement column, long rows, int entries, Encoding encoding, byte[] body)
      throws IOException {
    return parquet(
        column,
        rows,
        CompressionCodec.UNCOMPRESSED,
        page(entries, encoding, body.length, body),
        body);
  }

  static byte[] parquet(
      SchemaElement column, long rows, CompressionCodec codec, PageHeader page, byte[] body)
      throws IOException {
    ByteArrayOutputStream chunk = new ByteArrayOutputStream();
    Util.writePageHeader(page, chunk);
    chunk.write(body);
    ColumnMetaData about =
        new ColumnMetaData(
            column.getType(),
            List.of(),
            List.of(column.getName()),
            codec,
            page.getData_page_header().getNum_values(),
            page.getUncompressed_page_size(),
            chunk.size(),
            4);
    RowGroup group = new RowGroup(List.of(new ColumnChunk(0).setMeta_data(about)), 0, rows);
    List<SchemaElement> schema = List.of(new SchemaElement("root").setNum_children(1), column);
    return parquet(chunk.toByteArray(), footer(new FileMetaData(1, schema, rows, List.of(group))));
  }

  static byte[] footer(FileMetaData footer) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Util.writeFileMetaData(footer, bytes);
    return bytes.toByteArray();
  }

  static byte[] parquet(byte[] chunks, byte[] footer) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.write("PAR1".getBytes(UTF_8));
    file.write(chunks);
    file.write(footer);
    BytesUtils.writeIntLittleEndian(file, footer.length);
    file.write("PAR1".getBytes(UTF_8));
    return file.toByteArray();
  }
}
