package org.puzzlemill.formats.read.container;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Walks the XML parts of one workbook, within the limits on their size. Names are compared without
 * their namespaces, so Strict Open XML reads like the usual kind.
 */
final class WorkbookXml {
  /** Sheets pack to about a tenth, and deflate cannot pass a thousandth. */
  private static final int MAX_RATIO = 100;

  private static final long ALWAYS_ALLOWED = 64 << 20;
  private static final int MAX_DEPTH = 64;
  private static final int MAX_TAG_BYTES = 1 << 20;
  private static final int MAX_NAMES = 10_000;
  private static final int ENTRY_BYTES = 52;
  private static final Set<String> RICH_TEXTS = Set.of("si", "is");

  private final XMLInputFactory parsers = new InputFactoryImpl();
  private final MemoryBudget budget =
      new MemoryBudget("its shared strings, styles and merged cells");
  private final Map<String, ZipArchiveEntry> parts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  private final Set<String> names = new HashSet<>();
  private final ZipFile zip;
  private final long maxBytes;
  private @Nullable XMLStreamReader parser;
  private int depth;
  private long bytes;
  private long tagStart;

  /** A call of the zip library or the parser. */
  interface Step<T> {
    T run() throws IOException, XMLStreamException;
  }

  WorkbookXml(ZipFile zip, long fileSize) {
    this.zip = zip;
    maxBytes = Math.max(ALWAYS_ALLOWED, MAX_RATIO * fileSize);
    zip.getEntries().asIterator().forEachRemaining(part -> parts.put("/" + part.getName(), part));
    parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
  }

  static BadInputException damaged(String detail) {
    return new BadInputException("the workbook is damaged or cut short: " + detail);
  }

  static <T> T guarded(Step<T> step) {
    try {
      return step.run();
    } catch (IOException | XMLStreamException e) {
      throw damaged("a part of it cannot be read");
    }
  }

  /** A part's name starts with a slash. */
  boolean has(String part) {
    return parts.containsKey(part);
  }

  /** Walks a part as {@link #forEachInside} does, to its end, where its checksum is checked. */
  void read(String part, IOConsumer<String> onElement) throws IOException {
    tagStart = bytes;
    try (InputStream in =
        guarded(() -> ZipParts.open(zip, Objects.requireNonNull(parts.get(part))))) {
      parser = guarded(() -> parsers.createXMLStreamReader(counted(in)));
      forEachInside(onElement);
    } catch (BadInputException e) {
      throw e;
    } catch (RuntimeException e) {
      throw damaged("a part of it cannot be read");
    }
  }

  /** Names each element within the current one, at any depth, that the consumer has not read. */
  void forEachInside(IOConsumer<String> onElement) throws IOException {
    for (int outer = depth; next(outer); tagStart = bytes) {
      if (parser().isStartElement()) {
        onElement.accept(parser().getLocalName());
      }
    }
  }

  /** Reads the current element's own text, or its runs of text without their phonetic guides. */
  String text() {
    StringBuilder text = new StringBuilder();
    boolean isWanted = !RICH_TEXTS.contains(parser().getLocalName());
    boolean isGuide = false;
    for (int outer = depth; next(outer); ) {
      if (parser().hasName()) {
        isGuide ^= parser().getLocalName().equals("rPh");
        isWanted = !isGuide && parser().isStartElement() && parser().getLocalName().equals("t");
      } else if (isWanted
          && parser().hasText()
          && parser().getEventType() != XMLStreamReader.COMMENT) {
        text.append(parser().getText());
      }
    }
    return text.toString();
  }

  /** Empty if the current element has no such attribute. */
  String attribute(String name) {
    for (int i = 0; i < parser().getAttributeCount(); i++) {
      if (parser().getAttributeLocalName(i).equals(name)) {
        return parser().getAttributeValue(i);
      }
    }
    return "";
  }

  /** Counts a text that stays in memory towards the limit. */
  String kept(String text) {
    budget.take(ENTRY_BYTES + (text.chars().allMatch(c -> c < 256) ? 1L : 2L) * text.length());
    return text;
  }

  private XMLStreamReader parser() {
    return Objects.requireNonNull(parser);
  }

  /** Returns whether the element at depth {@code outer} goes on. */
  private boolean next(int outer) {
    XMLStreamReader xml = parser();
    switch (guarded(xml::next)) {
      case XMLStreamReader.START_ELEMENT -> {
        if (++depth > MAX_DEPTH) {
          throw new BadInputException("its XML is nested deeper than the limit of " + MAX_DEPTH);
        }
        countName(xml.getPrefix(), xml.getLocalName());
        for (int i = 0; i < xml.getAttributeCount(); i++) {
          countName(xml.getAttributePrefix(i), xml.getAttributeLocalName(i));
        }
        for (int i = 0; i < xml.getNamespaceCount(); i++) {
          countName(xml.getNamespacePrefix(i), xml.getNamespaceURI(i));
        }
      }
      case XMLStreamReader.END_ELEMENT -> depth--;
      case XMLStreamReader.PROCESSING_INSTRUCTION -> countName(null, xml.getPITarget());
      case XMLStreamReader.DTD, XMLStreamReader.ENTITY_REFERENCE ->
          throw new BadInputException("the workbook declares or uses XML entities");
      default -> {}
    }
    return depth >= outer && xml.getEventType() != XMLStreamReader.END_DOCUMENT;
  }

  /** The parser keeps every name that it meets. */
  private void countName(@Nullable String prefix, String name) {
    if (names.add(prefix == null || prefix.isEmpty() ? name : prefix + ":" + name)) {
      budget.take(8L * (name.length() + String.valueOf(prefix).length()));
      if (names.size() > MAX_NAMES) {
        throw new BadInputException("its XML has more than the limit of 10,000 different names");
      }
    }
  }

  private InputStream counted(InputStream part) {
    return new ProxyInputStream(part) {
      @Override
      protected void afterRead(int count) {
        bytes += Math.max(count, 0);
        if (bytes > maxBytes) {
          throw new BadInputException(
              "the workbook unpacks past the limit of " + MAX_RATIO + " times its size");
        } else if (bytes - tagStart > MAX_TAG_BYTES) {
          throw new BadInputException("a cell or a tag of its XML is over the limit of 1 MB");
        }
      }
    };
  }
}
