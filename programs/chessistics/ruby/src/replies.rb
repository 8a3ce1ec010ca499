# frozen_string_literal: true

require_relative 'game'

module Chessistics
  # The lines of each reply.
  module Replies
    class << self
      def status(game)
        "#{phase(game)} turn=#{game.turn} mission=#{game.mission}/#{game.missions} " \
          "completed=#{game.completed}"
      end

      def transfers(turn)
        turn.transfers.map { |cargo, from, to| "transfer #{cargo} from #{from} to #{to}" }
      end

      # A turn's collisions, and the mission that it completed.
      def outcome(game, turn)
        lines = turn.losses.map { |piece, winner| "returned #{piece} by #{winner&.id || 'tie'}" }
        lines << 'auto_pause' unless lines.empty?
        turn.completed_mission? ? lines + completion(game) : lines
      end

      def inventory(game)
        pieces = game.pieces.map do |piece|
          "piece #{piece} route #{piece.route} cargo=#{piece.cargo || '-'}"
        end
        stock_lines(game.stock) + pieces + game.terrain.buildings.map(&:to_s)
      end

      def drawing(game)
        cols = (0...game.terrain.width)
        rows = Array.new(game.terrain.height) do |row|
          line(row.to_s, cols.map { |col| symbol(game, Point[col, row]) })
        end
        [line('', cols.map(&:to_s)), *rows]
      end

      private

      def phase(game)
        return 'paused' if game.paused

        game.mission_complete? ? 'complete' : 'running'
      end

      def completion(game)
        lines = ["mission_complete #{game.mission} turn=#{game.turn}"]
        game.mission == game.missions ? lines << 'victory' : lines
      end

      def stock_lines(stock)
        (Model::ALL & stock.keys).map { |model| "stock #{model} count=#{stock[model]}" }
      end

      def line(label, cells) = label.rjust(2) + cells.map { |cell| cell.rjust(4) }.join

      def symbol(game, point)
        tile = game.terrain[point]
        return tile.symbol if tile.is_a?(Building)

        game.piece_at(point)&.symbol || (tile == :wall ? '#' : '.')
      end
    end
  end
end
