package org.nimarena.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.nimarena.api.Option;
import org.nimarena.catalog.Catalog;
import org.nimarena.console.Console;
import org.nimarena.console.JsonOutput;
import org.nimarena.text.Table;
import picocli.CommandLine.Command;

@Command(description = "List the bots and games, with their options.")
final class ListCommand extends CatalogCommand {

    @picocli.CommandLine.Option(names = "--json", description = "Print JSON.")
    boolean json;

    record Listing(List<Item> bots, List<Item> games) {}

    record Item(String name, String description, List<Map<String, String>> options) {
        static Item of(String name, String description, List<Option> options) {
            return new Item(
                    name, description, options.stream().map(Item::fields).toList());
        }

        private static Map<String, String> fields(Option option) {
            Map<String, String> fields = new LinkedHashMap<>();
            fields.put("name", option.name());
            fields.put("default", option.defaultValue());
            fields.put("description", option.description());
            return fields;
        }
    }

    @Override
    int run(Console console) throws IOException {
        Catalog catalog = catalog();
        Listing listing = new Listing(
                catalog.bots().values().stream()
                        .map(bot -> Item.of(bot.name(), bot.description(), bot.options()))
                        .toList(),
                catalog.games().stream()
                        .map(game -> Item.of(game.name(), game.description(), game.options()))
                        .toList());
        if (json) {
            JsonOutput.print(console.out(), listing);
        } else {
            print("Bots (--bot name:option=value), with each option's default", listing.bots(), console.out());
            console.out().println();
            print("Games (--variant name:option=value)", listing.games(), console.out());
        }
        return DONE;
    }

    private static void print(String heading, List<Item> items, PrintWriter out) {
        Table table = new Table().left("").left("");
        for (Item item : items) {
            table.row("  " + item.name(), item.description());
            item.options()
                    .forEach(option -> table.row(
                            "      " + option.get("name") + "=" + option.get("default"),
                            "  " + option.get("description")));
        }
        out.println(heading);
        table.print(out);
    }
}
