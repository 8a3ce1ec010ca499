# frozen_string_literal: true

require_relative 'fields'
require_relative 'game'

module Chessistics
  # Reads the parts that levels and campaigns share.
  module Document
    SIDES = (1..Point::MAX_SIDE)
    AMOUNTS = { production: 1..4, demand: 1..999 }.freeze
    COUNTS = (1..99)
    MAX_CARGO = 12

    class << self
      def model(fields)
        first = Model.find(fields['kind']) || fields.reject('kind')
        fields.key?('level') ? first.at_level(fields.integer('level', Model::LEVELS)) : first
      end

      def stock(fields)
        counts = Hash.new(0)
        fields.objects('stock').each do |entry|
          counts[model(entry)] += entry.integer('count', COUNTS)
        end
        counts
      end

      # Fills a terrain from the `cells` of one object and the `demands` of another.
      def fill(terrain, land, goals)
        land.objects('cells').each { |cell| add(terrain, cell) { |at| tile(cell, at) } }
        goals.objects('demands').each do |cell|
          add(terrain, cell) { |at| building(cell, :demand, at) }
        end
        terrain
      end

      def check_demand(terrain)
        raise Refusal, 'there is no demand' if terrain.buildings.none?(&:demand?)
      end

      private

      def add(terrain, cell)
        at = Point[cell.integer('col', 0...terrain.width), cell.integer('row', 0...terrain.height)]
        raise Refusal, "cell #{at} is listed twice" if terrain.tiles.key?(at)

        terrain.tiles[at] = yield at
      end

      def tile(cell, at)
        case cell['type']
        when 'empty' then :empty
        when 'wall' then :wall
        when 'production' then building(cell.object('production'), :production, at)
        when 'demand' then building(cell.object('demand'), :demand, at)
        else cell.reject('type')
        end
      end

      def building(fields, type, at)
        name = fields.text('name')
        cargo = fields.text('cargo', MAX_CARGO, pattern: /\A[a-z]+\z/)
        Building.new(type, at, name, cargo, fields.integer('amount', AMOUNTS.fetch(type)))
      end
    end
  end
end
