package dev.reprise.internal.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.jspecify.annotations.Nullable;

/** The formats in which records are streamed to a file. */
public enum Export {
  JSONL("application/x-ndjson"),
  CSV("text/csv;charset=UTF-8");

  // Everything is quoted, since some spreadsheets also split at semicolons and tabs.
  private static final CSVFormat QUOTED =
      CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL).get();
  private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|[\\s\\uFEFF]*+[=+@-]");

  /** Records that are read as they are written. */
  @FunctionalInterface
  public interface Records {
    void forEach(Consumer<Fields> writer) throws SQLException;
  }

  private final String type;

  Export(String type) {
    this.type = type;
  }

  /** The format that a call asks for. */
  public static Export of(Call call) {
    Export format = call.query().choice("format", Export.class);
    return format == null ? JSONL : format;
  }

  /** JSON Lines has every field of each record, and CSV the given columns. */
  public Reply reply(String name, List<String> columns, Records records) {
    Reply file =
        response -> {
          response.setContentType(type);
          Writer out =
              new BufferedWriter(new OutputStreamWriter(response.getOutputStream(), UTF_8));
          try {
            write(out, columns, records);
          } catch (SQLException e) {
            throw new IOException(e);
          }
          out.flush();
        };
    return file.asAttachment(name + "." + Fields.name(this));
  }

  void write(Writer out, List<String> columns, Records records) throws IOException, SQLException {
    if (this == CSV) {
      QUOTED.printRecord(out, columns.toArray());
    }
    records.forEach(
        record -> {
          try {
            if (this == CSV) {
              QUOTED.printRecord(
                  out, columns.stream().map(record.build()::get).map(Export::cell).toArray());
            } else {
              out.append(record.toString()).append('\n');
            }
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  /** A spreadsheet runs a cell that looks like a formula, unless an apostrophe comes first. */
  private static String cell(@Nullable JsonValue value) {
    if (value instanceof JsonString string) {
      String text = string.getString();
      return FORMULA.matcher(text).lookingAt() ? "'" + text : text;
    }
    return value == null ? "" : value.toString();
  }
}
