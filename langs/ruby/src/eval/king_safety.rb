# frozen_string_literal: true

require_relative 'score'
require_relative 'tables'

module Chess
  module Eval
    # The king's shelter and the pressure on it. These count in the middlegame only.
    module KingSafety
      SHIELD_IN_FRONT = 30
      SHIELD_BESIDE = 20
      SHIELD_ADVANCED = 10
      BARE_FILE = -30
      ATTACKER = -10
      MAX_DISTANCE = 7

      # By the king's file: the files of its shield. A king on d or e has none.
      SHIELD_FILES = Array.new(8) do |king|
        king.between?(3, 4) ? [] : [king - 1, king, king + 1].grep(0..7)
      end.freeze

      def shield(side)
        files = SHIELD_FILES[side.king.file]
        Score.middlegame_only(files.sum { |file| shield_on(file, side.own_pawns[file], side.king) })
      end

      def king_file(side)
        Score.middlegame_only(side.own_pawns[side.king.file].zero? ? BARE_FILE : 0)
      end

      def king_attackers(side)
        Score.middlegame_only(ATTACKER * side.enemy_officers.count(&:attacks_king_zone?))
      end

      def tropism(side) = Score.middlegame_only(side.officers.sum { |officer| nearness(officer) })

      private

      def shield_on(file, pawns, king)
        return SHIELD_ADVANCED * pawns[king.rank + 2] if pawns[king.rank + 1].zero?

        file == king.file ? SHIELD_IN_FRONT : SHIELD_BESIDE
      end

      def nearness(officer)
        Tables::TROPISM_WEIGHT[officer.kind] * (MAX_DISTANCE - officer.enemy_king_distance)
      end
    end
  end
end
